; LOOKOUT
; Checks both sides as it patrols.
; The checking is written once, as a
; routine, and used four times.

patrol:
  ; CALL runs a routine, then comes
  ; back to the next line.
  ROT_L
  CALL check
  ROT_R
  ROT_R
  CALL check
  ROT_L
  CALL check

  ; R0 now says how far we can see.
  CMP R0, 4
  JLE turn
  SET R0, 4

drive:
  MOV_F
  ; "check" changes R0, so PUSH our
  ; count on to the stack, a pile of
  ; saved numbers. POP gets it back.
  PUSH R0
  CALL check
  POP R0
  DJNZ R0, drive
  JMP patrol

turn:
  ROT_L
  JMP patrol

; Shoots until the enemy is out of
; sight. Leaves the distance in R0.
check:
  SCAN R0, R1
  CMP R1, ENEMY
  JE shoot
  ; Go back to whoever called.
  RET

shoot:
  CMP AMMO, 0
  JE check
  FIRE
  JMP check
