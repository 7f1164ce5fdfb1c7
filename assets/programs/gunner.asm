; GUNNER
; Reads its own sensors, AMMO and
; HP, which takes no turn at all.

; HP is our health. Keep a copy.
start:
  SET R3, HP

look:
  ; If HP has changed, we were hit.
  ; JNE jumps if not equal.
  CMP HP, R3
  JNE turn

  SCAN R0, R1
  CMP R1, ENEMY
  JE attack
  CMP R0, 1
  JE turn

drive:
  MOV_F
  JMP look

attack:
  ; AMMO is 0 while our bullet is
  ; flying. FIRE would waste the
  ; turn, so drive closer instead.
  CMP AMMO, 0
  JE drive
  FIRE
  JMP look

turn:
  ROT_L
  JMP start
