; TERRIER
; Drives until the enemy is level
; with it, then turns to face it.
; It finds its way round walls, and
; never gives up.
;
; R0: how far ahead the enemy is.
; R1: how far to our right it is.
; Below 0 means behind, or left.

hunt:
  CALL locate
  CMP R1, 0
  JE lined
  CMP R0, 0
  JLE turn

drive:
  CALL step
  JE detour
  ; One time in 10, step on blind.
  ; Chance stops two tanks from
  ; dancing in step for ever.
  RAND R2, 10
  CMP R2, 0
  JE drive
  JMP hunt

; Turn towards its side of us.
turn:
  CMP R1, 0
  JL left
  ROT_R
  JMP hunt
left:
  ROT_L
  JMP hunt

; It is on our line. Is it in front?
lined:
  CMP R0, 0
  JL turn
look:
  SCAN R0, R1
  CMP R1, ENEMY
  JNE drive
  CMP AMMO, 1
  JE shoot
  ; Close in behind our own bullet.
  CMP R0, 2
  JLE look
  MOV_F
  JMP look

shoot:
  FIRE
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
