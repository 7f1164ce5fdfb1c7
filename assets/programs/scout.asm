; SCOUT
; Looks ahead, then decides whether
; to shoot, turn or drive on.

look:
  ; R0 gets how far away the first
  ; thing is. R1 gets what it is.
  SCAN R0, R1

  ; CMP compares two values.
  ; JE jumps if they were equal.
  CMP R1, ENEMY
  JE shoot

  ; Is a wall on the very next tile?
  CMP R0, 1
  JE turn

  MOV_F
  JMP look

turn:
  ROT_R
  JMP look

shoot:
  FIRE
  JMP look
