; AMBUSHER
; Whoever drives on to the other's
; line must still turn to shoot. So
; it lies in wait, already aiming,
; and lets you take the last step.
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

  ; Is it within three tiles of our
  ; line? The square of R1 says so
  ; for both left and right.
  SET R2, R1
  MUL R2, R2
  CMP R2, 9
  JG dash
  ; Wait, but not for ever: it may
  ; be waiting for us too.
  RAND R2, 8
  CMP R2, 0
  JNE hunt

; Drive up to four tiles, but stop
; one short of being level with it.
dash:
  CMP R0, 1
  JE strike
  SUB R0, 1
  CMP R0, 4
  JLE pick
  SET R0, 4
pick:
  RAND R0, R0
  ADD R0, 1
drive:
  CALL step
  JE detour
  DJNZ R0, drive
  JMP hunt

; The last step. We know that it is
; now level with us, so set R0 and
; turn, with no PING to slow us.
strike:
  CALL step
  JE detour
  SET R0, 0
  JMP turn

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

; It is on our line. Within six
; tiles, fire first and look later.
lined:
  CMP R0, 0
  JL turn
  CMP R0, 6
  JG look
  CMP AMMO, 1
  JE shoot
look:
  SCAN R0, R1
  CMP R1, ENEMY
  JNE lost
  CMP AMMO, 1
  JE shoot
  JMP look

; A wall is in the way, or it left.
lost:
  SET R0, 1
  JMP drive

; If AMMO is back at once, the shot
; met something close by.
; Fire again without looking.
shoot:
  SET R2, 10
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
