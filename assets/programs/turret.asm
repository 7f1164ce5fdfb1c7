; TURRET
; Never moves. It swings its gun to
; the side that you are coming from,
; and fires before you get there.
; Head on, that is also a shield.

watch:
  PING R0, R1
  SUB R0, PX
  SUB R1, PY

  ; Which gap is greater, x or y?
  ; Squares compare without signs.
  SET R2, R0
  MUL R2, R2
  SET R3, R1
  MUL R3, R3
  CMP R2, R3
  JL column

  ; R2 = the way to face.
  CMP R0, 0
  SET R2, EAST
  JG face
  SET R2, WEST
  JMP face
column:
  CMP R1, 0
  SET R2, SOUTH
  JG face
  SET R2, NORTH

; R3 = the right turns to make.
; Three are the same as one left.
face:
  SET R3, R2
  SUB R3, DIR
  MOD R3, 4
  CMP R3, 0
  JE shoot
  CMP R3, 3
  JE left
  ROT_R
  JMP face
left:
  ROT_L
  JMP face

; Up to three shots. While a bullet
; is away, use the time to PING.
shoot:
  SET R2, 3
burst:
  CMP AMMO, 0
  JE watch
  FIRE
  DJNZ R2, burst
  JMP watch
