; PINCER
; For teams: give it to every tank.
; Head on, bullets only cancel, so
; a second tank must come from the
; side. Each tank tells the others
; which line it is firing along, and
; they attack along a different one.
;
; The radio word is ROW + y, or
; COLUMN + x, or 0 if not firing.

.equ ROW, 100
.equ COLUMN, 200

hunt:
  SEND 0
  ; R0, R1 = the enemy's x and y.
  PING R0, R1

  ; Is a friend firing on its row?
  SET R4, R1
  ADD R4, ROW
  CALL taken
  JE by_column

; Get on to its row, then close in.
; R2 = the way to face.
by_row:
  CMP R1, PY
  JNE up_or_down
across:
  CMP R0, PX
  SET R2, EAST
  JG face
  SET R2, WEST
  JMP face

; Keep off that row, and drive to
; the enemy's column.
by_column:
  CMP R1, PY
  JE step_aside
  CMP R0, PX
  JNE across
up_or_down:
  CMP R1, PY
  SET R2, SOUTH
  JG face
  SET R2, NORTH
  JMP face

; The middle row has the most room.
step_aside:
  SET R1, 12
  JMP up_or_down

; Turn the short way to face R2.
face:
  SUB R2, DIR
  MOD R2, 4
  CMP R2, 0
  JE look
  CMP R2, 3
  JE left
right:
  ROT_R
  DJNZ R2, right
  JMP look
left:
  ROT_L

look:
  SCAN R2, R3
  CMP R3, ENEMY
  JE attack
  SEND 0
  CMP R2, 1
  JE blocked
  MOV_F
  JMP hunt

; A wall or a friend. Go round it,
; to a random side.
blocked:
  RAND R2, 2
  CMP R2, 0
  JE port
  ROT_R
  MOV_F
  MOV_F
  ROT_L
  MOV_F
  JMP hunt
port:
  ROT_L
  MOV_F
  MOV_F
  ROT_R
  MOV_F
  JMP hunt

; Claim our line, and fire. EAST and
; WEST are the even directions.
attack:
  SET R4, PY
  ADD R4, ROW
  SET R2, DIR
  AND R2, 1
  CMP R2, 0
  JE claim
  SET R4, PX
  ADD R4, COLUMN
claim:
  SEND R4
  FIRE
  CMP AMMO, 0
  JE look
  FIRE
  JMP look

; A JE after this jumps if a friend
; has sent the word in R4. RECV
; takes no turn, and gives 0 for an
; ID that nobody has.
taken:
  SET R5, 0
.next:
  RECV R6, R5
  CMP R6, R4
  JE .done
  ADD R5, 1
  CMP R5, 4
  JL .next
  ; Nobody has: leave CMP unequal.
  CMP R5, 0
.done:
  RET
