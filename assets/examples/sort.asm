; Insertion sort. The input is a count, up to 100, and then that many numbers.
; Each new number sinks past the larger ones, so the list is always in order.

.equ MOST, 100
.equ COUNT, R4   ; a name for a register
.equ FILLED, R5  ; how many numbers the list holds so far

list: .zero MOST

  IN COUNT
  CMP COUNT, MOST
  JLE read
  SET COUNT, MOST  ; there is room for no more

read:
  CMP FILLED, COUNT
  JGE print
  IN R0                  ; R0 is the new number
  SET R1, FILLED         ; R1 is the gap, which starts at the end
.sink:
  CMP R1, 0
  JE .put                ; the gap has reached the front
  LOAD R2, [list + R1 - 1]
  CMP R2, R0
  JLE .put               ; the number before the gap is no larger
  STORE [list + R1], R2  ; move it up, and so the gap down
  SUB R1, 1
  JMP .sink
.put:
  STORE [list + R1], R0
  ADD FILLED, 1
  JMP read

print:
  SET R1, 0
.next:
  CMP R1, FILLED
  JGE .done
  LOAD R0, [list + R1]
  OUT R0
  ADD R1, 1
  JMP .next
.done:
  HALT
