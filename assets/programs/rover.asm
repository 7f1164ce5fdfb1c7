; ROVER
; Lets chance choose its route, so
; it is hard to guess where it goes.

look:
  ; R0 = how far, R1 = what it is.
  SCAN R0, R1
  CMP R1, ENEMY
  JE shoot

  ; RAND picks a number from 0 to
  ; one less than R0: a trip that
  ; stops short of the wall.
  RAND R2, R0
  CMP R2, 0
  JE turn

drive:
  MOV_F
  ; Count down the steps in R2.
  DJNZ R2, drive

turn:
  ; Toss a coin: 0 or 1.
  RAND R2, 2
  CMP R2, 0
  JE left
  ROT_R
  JMP look

left:
  ROT_L
  JMP look

shoot:
  ; One bullet in the air at a time.
  CMP AMMO, 0
  JE look
  FIRE
  JMP look
