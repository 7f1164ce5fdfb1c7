; SENTRY
; Marches up the road, stops, and
; looks all round. It fires once at
; what it sees, then looks away.

march:
  SET R2, 6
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

  ; At the end of the road, go back.
  SCAN R0, R1
  CMP R0, 1
  JNE march
  ROT_R
  ROT_R
  JMP march
