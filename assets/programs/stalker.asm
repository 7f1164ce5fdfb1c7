; STALKER
; Asks where the enemy is, then does
; sums to work out which way to go.

chase:
  ; R0 = its column, R1 = its row.
  PING R0, R1

  ; Take away our own column. Above
  ; 0 means it is to the east.
  SUB R0, PX
  CMP R0, 0
  SET R2, EAST
  ; JG jumps if greater, JL if less.
  JG face
  SET R2, WEST
  JL face

  ; Same column, so try the rows.
  SUB R1, PY
  CMP R1, 0
  SET R2, SOUTH
  JG face
  SET R2, NORTH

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
  ROT_R
  JMP look

drive:
  MOV_F
  JMP chase

shoot:
  FIRE
  JMP look
