; SENTRY
; Marches a few steps, stops, and
; looks all round. It fires once at
; what it sees, then looks away.

march:
  SET R2, 4
step:
  MOV_F
  DJNZ R2, step

  ; Four quarter turns bring us back
  ; to the way that we were going.
  SET R2, 4
look:
  SCAN R0, R1
  CMP R1, ENEMY
  JNE next
  FIRE
next:
  ROT_R
  DJNZ R2, look

  ; At a wall, turn left.
  SCAN R0, R1
  CMP R0, 1
  JNE march
  ROT_L
  JMP march
