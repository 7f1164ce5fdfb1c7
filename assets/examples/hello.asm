; Here a program runs by itself.
; Press Run. Then press Reset, and
; step through it a line at a time.
; Open has more examples.

; A character in each word, then a 0.
text: .string "Hello, world!\n"

  SET R0, text   ; its address
next:
  LOAD R1, [R0]  ; the word there
  CMP R1, 0
  JE sum         ; a 0 ends it
  OUTC R1        ; print a letter
  ADD R0, 1      ; the next word
  JMP next

; Add the two numbers of the input.
sum:
  IN R2
  IN R3
  ADD R2, R3
  OUT R2
