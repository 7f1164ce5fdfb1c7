; SNEAK
; The left and right edges join up,
; so the short way to the enemy may
; be off the side of the arena.

chase:
  PING R0, R1

  ; How many steps east to reach its
  ; column? MOD 40 wraps the answer
  ; into 0 to 39, so -1 becomes 39.
  SUB R0, PX
  MOD R0, 40
  CMP R0, 0
  JE column

  SET R2, EAST
  CMP R0, 20
  JLE face

  ; Over half way round, so west is
  ; shorter: 40 - R0 steps.
  SET R2, WEST
  MUL R0, -1
  ADD R0, 40
  JMP face

; Same column. Rows do not wrap.
column:
  SET R0, 2
  SET R2, SOUTH
  CMP R1, PY
  JG face
  SET R2, NORTH

; Directions wrap too. MOD 4 gives
; the right turns needed to face R2.
face:
  SUB R2, DIR
  MOD R2, 4
  CMP R2, 0
  JE look
  ; Three rights make one left.
  CMP R2, 3
  JE left
right:
  ROT_R
  DJNZ R2, right
  JMP look
left:
  ROT_L

; Drive R0 steps, looking first.
look:
  SCAN R3, R1
  CMP R1, ENEMY
  JE shoot
  CMP R3, 1
  JE blocked
  MOV_F
  DJNZ R0, look
  JMP chase

; A wall: wander off for a while.
blocked:
  RAND R0, 12
  ADD R0, 1
  RAND R2, 4
  JMP face

shoot:
  CMP AMMO, 0
  JE look
  FIRE
  JMP look
