; HUNTER
; Heads straight for the enemy. If a
; wall is in the way, it follows the
; wall until it is nearer than when
; it was stopped, then heads on.
;
; R0, R1: where the enemy was seen.
; R2, R3, ACC: working space.

hunt:
  PING R0, R1

  ; Pick a gap to close. The bigger
  ; one is more likely, but chance
  ; stops us chasing in circles.
  CALL gaps
  SET R3, R2
  ADD R3, ACC
  RAND R3, R3
  CMP R3, ACC
  JL vertical

  ; East or west? R3 = the steps.
  SET R3, R2
  SET R2, R0
  SUB R2, PX
  MOD R2, 40
  CMP R2, 20
  SET R2, EAST
  JLE face
  SET R2, WEST
  JMP face

; North or south?
vertical:
  SET R3, ACC
  CMP R1, PY
  SET R2, SOUTH
  JG face
  SET R2, NORTH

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
  SCAN R2, ACC
  CMP ACC, ENEMY
  JE attack
  SUB R2, 1
  CMP R2, 0
  JE detour

  ; Drive the smallest of the gap
  ; (R3), the clear road (R2) and 3.
  CMP R3, R2
  JLE limit
  SET R3, R2
limit:
  CMP R3, 3
  JLE drive
  SET R3, 3
drive:
  MOV_F
  DJNZ R3, drive
  JMP hunt

; ----- Getting round a wall -----

detour:
  ; R3 = the distance to beat.
  CALL gaps
  SET R3, R2
  ADD R3, ACC

; Keep the wall on our right.
blocked:
  ROT_L
follow:
  SCAN R2, ACC
  CMP ACC, ENEMY
  JE attack
  CMP R2, 1
  JE blocked
  MOV_F

  CALL gaps
  ADD R2, ACC
  CMP R2, R3
  JL hunt

  ; About one step in four, check on
  ; the enemy. Start again if it has
  ; moved.
  RAND R2, 4
  CMP R2, 0
  JNE onward
  PING R2, ACC
  CMP R2, R0
  JNE hunt
  CMP ACC, R1
  JNE hunt
onward:
  ROT_R
  JMP follow

; ----- Fighting -----

; If AMMO is back at once, the shot
; met something close. Fire up to
; three without stopping to look.
attack:
  SET R3, 3
burst:
  FIRE
  CMP AMMO, 0
  JE advance
  DJNZ R3, burst
  JMP watch

; Close in behind our own bullet.
advance:
  MOV_F
watch:
  SCAN R2, ACC
  CMP ACC, ENEMY
  JNE lost
  CMP AMMO, 1
  JE attack
  JMP advance

; A miss to the east or west can
; wrap round and hit us from behind.
; Those directions are even numbers.
lost:
  SET R2, DIR
  AND R2, 1
  OR R2, AMMO
  CMP R2, 0
  JNE hunt

  ; Leave the row, by either side.
  SET R3, PY
  ROT_R
  MOV_F
  CMP PY, R3
  JNE hide
  MOV_B
  CMP PY, R3
  JNE hide
  ; No way out here: move along.
  ROT_L
  MOV_F
  JMP lost

; Stay put until the bullet is gone.
; On a row with no wall, it circles
; until it hits something.
hide:
  CMP AMMO, 1
  JE hunt
  NOP
  JMP hide

; ----- Measuring -----

; How far off is the tile R0, R1?
; R2 = columns, the short way round.
; ACC = rows.
gaps:
  SET R2, R0
  SUB R2, PX
  MOD R2, 40
  CMP R2, 20
  JLE rows
  MUL R2, -1
  ADD R2, 40
rows:
  SET ACC, R1
  SUB ACC, PY
  CMP ACC, 0
  JGE done
  MUL ACC, -1
done:
  RET
