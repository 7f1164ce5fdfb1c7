; MARCHER
; Counts its steps to march round
; a square, firing at each corner.
; It never looks where it is going.

side:
  ; R0 is a register: a box that
  ; holds one number. Put 9 in it.
  SET R0, 9

step:
  ; Move forward one tile.
  MOV_F
  ; Take 1 from R0. Unless that
  ; leaves 0, jump back to step.
  DJNZ R0, step

  FIRE
  ROT_R
  JMP side
