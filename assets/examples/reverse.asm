; Reverses a string where it lies, and prints it.
; Two pointers start at its ends, and swap characters until they meet.
; Show the memory as characters, and step through it to watch.

text: .string "stressed was I"

  SET R0, text   ; R0 points at the first character
  SET R1, text
find:
  LOAD R2, [R1]  ; walk R1 along to the 0 at the end
  CMP R2, 0
  JE swap
  ADD R1, 1
  JMP find

swap:
  SUB R1, 1  ; R1 points at the last character not yet moved
  CMP R0, R1
  JGE print  ; the pointers have met
  LOAD R2, [R0]
  LOAD R3, [R1]
  STORE [R0], R3
  STORE [R1], R2
  ADD R0, 1
  JMP swap

print:
  SET R0, text
.next:
  LOAD R2, [R0]
  CMP R2, 0
  JE .done
  OUTC R2
  ADD R0, 1
  JMP .next
.done:
  OUTC '\n'
