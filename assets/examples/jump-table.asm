; A calculator. Each line of the input is an operation and a number:
;   0 stops, 1 adds, 2 subtracts, 3 multiplies and 4 divides.
; One jump through a table chooses among them, with no chain of CMPs.

.equ TOTAL, R4

table: .word stop, plus, minus, times, over  ; where each one's code starts

next:
  IN R0      ; the operation
  CMP R0, 0  ; always check an index before a table is read
  JL unknown
  CMP R0, 4
  JG unknown
  LOAD R1, [table + R0]
  JMP R1     ; go to the instruction whose index R1 holds

plus:
  IN R2
  ADD TOTAL, R2
  JMP show
minus:
  IN R2
  SUB TOTAL, R2
  JMP show
times:
  IN R2
  MUL TOTAL, R2
  JMP show
over:
  IN R2
  DIV TOTAL, R2
show:
  OUT TOTAL
  JMP next

unknown:
  OUTC '?'
  OUTC '\n'
stop:
  HALT
