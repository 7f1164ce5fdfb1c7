; RAMBLER
; Roams at random, and prefers long
; roads. It is hard to predict, but
; has no idea where you are.

look:
  SCAN R0, R1
  CMP R1, ENEMY
  JE shoot

  ; R0 - 1 tiles are clear. The more
  ; room, the likelier we are to go.
  RAND R2, R0
  CMP R2, 2
  JGE drive
  ROT_L
  JMP look

drive:
  MOV_F
  DJNZ R2, drive
  ROT_L
  JMP look

shoot:
  FIRE
  JMP look
