; SPINNER
; Fires, turns, and starts again.
; The tank obeys one line at a time,
; from the top. Words after a ; are
; notes for you: it skips them.

; A label gives a place a name.
loop:
  FIRE
  ; Turn a quarter to the right.
  ROT_R
  ; Jump back to the label.
  JMP loop
