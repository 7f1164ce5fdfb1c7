; FENCER
; The picket, and it fights in
; reverse. When you are just behind
; it, it backs on to your line,
; which saves turning round.
;
; R0: how far ahead the enemy is.
; R1: how far to our right it is.
; Below 0 means behind, or left.
; R4: how it faces, seen from here.
; R5: R1 without its sign.

; R4 when it faces against our way,
; and when it aims across our lane.
.equ ONCOMING, 2
.equ ACROSS, 3

; From this far, its bullet takes
; more than a turn to reach us.
.equ RANGE, 4

hunt:
  PING R0, R1

  SUB R0, PX
  SUB R1, PY

  ; Above row 8 and below row 15 the
  ; seam is open, and bullets come
  ; through it. There, take the gap
  ; in x the short way round.
  CMP PY, 8
  JL seam
  CMP PY, 15
  JLE facing
seam:
  ADD R0, 20
  MOD R0, 40
  SUB R0, 20

; Facing east, R0 and R1 are the
; gaps in x and y. West is half a
; turn on, south a quarter, and
; north both.
facing:
  CMP DIR, SOUTH
  JL decide
  JE quarter
  MUL R0, -1
  MUL R1, -1
  CMP DIR, WEST
  JE decide
quarter:
  SET R2, R0
  SET R0, R1
  SET R1, R2
  MUL R1, -1

decide:
  CMP R1, 0
  JE lined

  ; EDIR is the way that it faced.
  ; Mirror an enemy on our left, so
  ; that one set of rules will do.
  SET R4, EDIR
  SUB R4, DIR
  SET R5, R1
  JG mirrored
  MUL R4, -1
  MUL R5, -1
mirrored:
  MOD R4, 4

  CMP R0, 0
  JL behind
  JE level

  ; Attack from well to its side, or
  ; from anywhere once it is late in
  ; the match.
  CMP R5, RANGE
  JGE attack
  CMP TURN, 400
  JG attack

  ; About to cross in front of us?
  ; Have a bullet there to meet it.
  CMP R4, ACROSS
  JNE guard
  CMP R5, 2
  JG space
  CMP R0, 13
  JG space
  CMP AMMO, 0
  JE space
  SET R2, 2
lead:
  FIRE
  CMP AMMO, 0
  JE hunt
  DJNZ R2, lead
  JMP hunt

; About to draw level with us? Then
; face that line before it does.
guard:
  CMP R4, ONCOMING
  JNE space
  CMP R0, 1
  JLE turn

; Keep our distance. Once it is
; right, wait, and one time in 12
; turn to go for its line.
space:
  CMP R0, RANGE
  JL retreat
  CMP R0, 6
  JG dash
  RAND R2, 12
  CMP R2, 0
  JE turn
  JMP hunt

; Reversing keeps the gun to the
; front. With our back to a wall,
; attack one time in 3.
retreat:
  SET R2, PX
  ADD R2, PY
  MOV_B
  SUB R2, PX
  CMP R2, PY
  JNE hunt
  RAND R2, 3
  CMP R2, 0
  JNE hunt

; ----- Attacking -----

; If it aims across our lane, turn
; off before we reach its line, and
; come at its side. It may have no
; open side, so go on one time in 9.
attack:
  CMP R4, ACROSS
  JNE approach
  RAND R2, 9
  CMP R2, 0
  JE approach
  CMP R0, 7
  JLE turn
  JMP dash

; The last steps put it level with
; us, so turn with no PING.
approach:
  CMP R0, 1
  JG dash
strike:
  CALL step
  JE detour
  DJNZ R0, strike
  JMP turn

; Drive up to 2 tiles, but stop
; short of being level with it.
dash:
  SUB R0, 1
  CMP R0, 2
  JLE pick
  SET R0, 2
pick:
  RAND R0, R0
  ADD R0, 1
drive:
  CALL step
  JE detour
  DJNZ R0, drive
  JMP hunt

; ----- Turning and dodging -----

; Just behind us, and not aiming our
; way? Reversing to its line is
; quicker than turning round.
behind:
  CMP R4, ACROSS
  JE turn
  CMP R0, -1
  JL turn
reverse:
  MOV_B
  ADD R0, 1
  CMP R0, 0
  JL reverse
  JMP turn

; Level with us, and aiming at our
; side? Back off its line.
level:
  CMP R4, ACROSS
  JNE turn
  MOV_B
  JMP hunt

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

; ----- Shooting -----

; It is on our line. Within 12
; tiles, fire first and look later.
lined:
  CMP R0, 0
  JL turn
  CMP R0, 12
  JG look
  CMP AMMO, 1
  JE shoot
look:
  SCAN R0, R1
  CMP R1, ENEMY
  JNE lost
  CMP AMMO, 1
  JNE look

; If AMMO is back at once, the shot
; met something close by. Fire again
; without looking.
shoot:
  SET R2, 30
burst:
  FIRE
  CMP AMMO, 0
  JE stalemate
  DJNZ R2, burst

; Head on, bullets only cancel. If
; there is room, slip out of the
; lane one time in 20.
stalemate:
  CMP R0, 3
  JL look
  RAND R2, 20
  CMP R2, 0
  JNE look
  RAND R1, 2
  CALL swerve
  MOV_F
  JMP hunt

; A wall is in the way, or it left.
lost:
  SET R0, 1
  JMP drive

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
