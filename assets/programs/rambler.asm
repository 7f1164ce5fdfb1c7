; RAMBLER
; Roams at random, and prefers long
; roads. It is hard to predict, but
; has no idea where you are.

look:
  SCAN R0, R1
  CMP R1, ENEMY
  JE shoot

  ; Pick a trip that stops short of
  ; the wall. If it is a short one,
  ; try another way.
  RAND R2, R0
  CMP R2, 6
  JGE drive
  ROT_L
  JMP look

; Look again after every step.
drive:
  MOV_F
  SCAN R0, R1
  CMP R1, ENEMY
  JE shoot
  DJNZ R2, drive
  JMP look

shoot:
  FIRE
  JMP look
