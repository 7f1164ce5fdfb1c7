; STALKER
; Asks where the enemy is, gets on
; to its row, and closes in.

chase:
  ; R0 = its column, R1 = its row.
  PING R0, R1

  ; Take away our own row. Above 0
  ; means the enemy is to the south.
  SUB R1, PY
  CMP R1, 0
  ; R2 = which way, R3 = how far.
  SET R3, 1
  SET R2, SOUTH
  ; JG jumps if greater, JL if less.
  JG face
  SET R2, NORTH
  JL face

  ; Same row, so try the columns.
  SUB R0, PX
  CMP R0, 0
  SET R3, 2
  SET R2, EAST
  JG face
  SET R2, WEST

; Turn until we face the way in R2.
face:
  CMP DIR, R2
  JE look
  ROT_R
  JMP face

look:
  SCAN R0, R1
  CMP R1, ENEMY
  JE shoot
  CMP R0, 1
  JG drive
  ; A wall: try another way.
  ROT_L
  JMP look

drive:
  MOV_F
  DJNZ R3, drive
  JMP chase

shoot:
  ; No bullet ready? Drive closer.
  CMP AMMO, 0
  JE drive
  FIRE
  JMP look
