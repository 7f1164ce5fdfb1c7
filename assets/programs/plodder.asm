; PLODDER
; Looks before every step, and
; charges at the enemy, firing.
; It only ever looks straight ahead.

look:
  SCAN R0, R1
  CMP R1, ENEMY
  JE shoot
  CMP R0, 1
  JE blocked
  MOV_F
  JMP look

shoot:
  FIRE
  MOV_F
  JMP look

; Turn back along the next lane, as
; if mowing a lawn.
blocked:
  ROT_R
  MOV_F
  ROT_R
  JMP look
