; GUNSLINGER
; Quick on the draw. Close up, it
; turns and fires with no second
; look, and it shoots at the tile
; that you are about to drive on to.
;
; R0: how far ahead the enemy is.
; R1: how far to our right it is.
; Below 0 means behind, or left.

hunt:
  CALL locate
decide:
  CMP R1, 0
  JE lined
  CMP R0, 0
  JLE turn

  ; Lead the target: it is close,
  ; and one tile off our line.
  CMP R0, 2
  JG drive
  ; A square is never negative, so
  ; this covers both left and right.
  MUL R1, R1
  CMP R1, 1
  JG drive
  CMP AMMO, 0
  JE drive
  FIRE
  ; Reloaded already? Once more.
  CMP AMMO, 0
  JE drive
  FIRE

drive:
  CALL step
  JE detour
  ; While it is far off, drive on
  ; with no PING. Each RAND shrinks
  ; R0, so we soon look again.
  CMP R0, 3
  JL hunt
  RAND R0, R0
  JMP drive

; Turn, and work out the new R0 and
; R1 without spending a PING.
turn:
  SET R2, R0
  CMP R1, 0
  JL left
  ROT_R
  SET R0, R1
  SET R1, 0
  SUB R1, R2
  JMP decide
left:
  ROT_L
  SET R0, 0
  SUB R0, R1
  SET R1, R2
  JMP decide

; It is on our line. Within two
; tiles, fire first and look later.
lined:
  CMP R0, 0
  JL turn
  CMP R0, 2
  JG look
  CMP AMMO, 1
  JE shoot
look:
  SCAN R0, R1
  CMP R1, ENEMY
  JNE drive
  CMP AMMO, 1
  JE shoot
  ; Close in behind our own bullet.
  CMP R0, 5
  JLE look
  MOV_F
  JMP look

; If AMMO is back at once, the shot
; met something close by.
; Fire again without looking.
shoot:
  SET R2, 3
burst:
  FIRE
  CMP AMMO, 0
  JE look
  DJNZ R2, burst
  JMP look

; ----- Getting round a wall -----

; Slide along it, to a random side
; (R1), trying for a gap up to R0
; times. Chance gets us out of bays.
detour:
  RAND R1, 2
  RAND R0, 8
  ADD R0, 1
slide:
  CALL swerve
  CALL step
  JE hunt
  ; XOR 1 swaps left and right.
  XOR R1, 1
  CALL swerve
  XOR R1, 1
  CALL step
  JNE hunt
  DJNZ R0, slide
  JMP hunt

; Turns left if R1 is 0, else right.
swerve:
  CMP R1, 0
  JE port
  ROT_R
  RET
port:
  ROT_L
  RET

; Drives one tile. A JE after it
; jumps if we were blocked: PX + PY
; is the same. That saves a SCAN.
step:
  SET R2, PX
  ADD R2, PY
  MOV_F
  SUB R2, PX
  CMP R2, PY
  RET

; ----- Finding the enemy -----

; Sets R0 and R1. Facing east, they
; are just the gaps in x and y. For
; other ways, turn the pair once for
; each quarter turn in DIR.
locate:
  PING R0, R1
  SUB R0, PX
  SUB R1, PY
  SET R2, DIR
  CMP R2, EAST
  JE located
quarter:
  SET ACC, R0
  SET R0, R1
  SET R1, 0
  SUB R1, ACC
  DJNZ R2, quarter
located:
  RET
