; ROVER
; Lets chance choose its route, so
; it is hard to know where it goes.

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

  ; Try a lucky shot, if there is a
  ; wall to stop it. With no wall it
  ; would wrap round and hit us.
  CMP R1, WALL
  JNE drive
  CMP AMMO, 0
  JE drive
  FIRE

drive:
  MOV_F
  ; Count down the steps in R2.
  DJNZ R2, drive

turn:
  ; Toss a coin: 0 or 1.
  RAND R2, 2
  CMP R2, 1
  JE left
  ROT_R
  JMP look

left:
  ROT_L
  JMP look

shoot:
  CMP AMMO, 0
  JE look
  FIRE
  ; Turn away, ready to run.
  JMP turn
