; TRACKER
; Finds the enemy with PING, and
; heads for its column, then along
; that. It checks before each step,
; so it is slow.

hunt:
  PING R0, R1

  ; R2 = the way to go. SET leaves
  ; CMP alone, so two jumps can
  ; share one comparison.
  CMP R0, PX
  SET R2, EAST
  JG face
  SET R2, WEST
  JL face
  CMP R1, PY
  SET R2, SOUTH
  JG face
  SET R2, NORTH

; Always turning right is simple,
; but can take three turns.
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
  JE blocked
  MOV_F
  ; Now and then, carry straight on.
  RAND R3, 3
  CMP R3, 0
  JE look
  JMP hunt

shoot:
  FIRE
  JMP hunt

; A wall. Head for the middle rows,
; where the road usually is.
blocked:
  CMP PY, 12
  SET R2, SOUTH
  JL aside
  SET R2, NORTH
aside:
  ROT_R
  CMP DIR, R2
  JNE aside
  ; One to three steps.
  RAND R3, 3
  ADD R3, 1
sidle:
  MOV_F
  DJNZ R3, sidle
  JMP hunt
