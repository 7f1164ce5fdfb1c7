; DUELLIST
; Never drives on to your line by
; accident. It stops one tile short,
; waits, then steps in and fires.
; It dodges, backs off when hit, and
; breaks out of a stalemate.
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
  JL turn
  JE level

  ; R2 = the square of R1, which is
  ; the same to the left and right.
  SET R2, R1
  MUL R2, R2

  CMP R0, 1
  JE beside

  ; Close, and in the next lane?
  ; Turn to face that lane.
  CMP R0, 4
  JG drive
  CMP R2, 1
  JE turn

drive:
  CALL step
  JE detour
  ; One time in 4, step on blind,
  ; unless that could take us on to
  ; its line.
  CMP R0, 2
  JLE hunt
  SUB R0, 1
  RAND R2, 4
  CMP R2, 0
  JE drive
  JMP hunt

; One step would put us on its line.
; If it is over four tiles off, run
; alongside. If not, lie in wait,
; and strike one time in 8.
beside:
  CMP R2, 16
  JG turn
  RAND R2, 8
  CMP R2, 0
  JNE hunt

  ; We know that the step puts it
  ; level with us, so turn with no
  ; PING to slow us.
  SET R3, HP
  CALL step
  JE detour
  SET R0, 0
  CMP HP, R3
  JE turn

; Hit! It is firing down this line,
; so back out, drive R0 tiles up the
; next lane, and come at its side.
  MOV_B
  SET R0, R1
  CMP R1, 0
  JG flank
  MUL R0, -1
  SET R1, 0
flank:
  CALL swerve
run:
  MOV_F
  DJNZ R0, run
  JMP hunt

; ----- Turning and dodging -----

; If it is level with us, it may be
; aiming at our side. From over four
; tiles, there is time to drive on.
; Do so three times in four.
level:
  SET R2, R1
  MUL R2, R2
  CMP R2, 16
  JLE turn
  RAND R2, 4
  CMP R2, 0
  JNE drive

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

; It is on our line. Within eight
; tiles, fire first: our bullet is
; also a shield against its bullet.
lined:
  CMP R0, 0
  JL turn
  CMP R0, 8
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
  SET R2, 20
burst:
  FIRE
  CMP AMMO, 0
  JE stalemate
  DJNZ R2, burst

; Head on, bullets only cancel. One
; time in six, slip into the next
; lane, if there is room to dodge.
stalemate:
  CMP R0, 3
  JL look
  RAND R2, 6
  CMP R2, 0
  JNE look
  ROT_R
  MOV_F
  ROT_L
  JMP hunt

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
