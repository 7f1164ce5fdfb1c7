; HUGGER
; Keeps a wall on its right, as you
; might to feel your way in a maze.

; First, drive until a wall is met.
seek:
  SCAN R0, R1
  CMP R0, 1
  JE blocked
  CMP R1, ENEMY
  JE found
  MOV_F
  JMP seek

found:
  FIRE
  JMP seek

; From here on, follow the wall.
blocked:
  CMP R1, ENEMY
  JE shoot
  ROT_L

look:
  SCAN R0, R1
  CMP R1, ENEMY
  JE shoot
  CMP R0, 1
  JE blocked

  ; After each step, try the right:
  ; the wall may have ended. If not,
  ; "blocked" turns us back again.
  MOV_F
  ROT_R
  JMP look

shoot:
  FIRE
  JMP look
