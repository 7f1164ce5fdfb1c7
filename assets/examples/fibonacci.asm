; Prints Fibonacci number n, where n is the input, by recursion.
; Number 23 is the last that fits in 16 bits.
; Set a breakpoint on a RET, and watch the stack's frames come and go.
;
; The calling convention, which compiled C keeps too:
;   The caller pushes the arguments, last first, and removes them afterwards.
;   The result is in R0.
;   A function may spoil R0 to R3, and must put back R4 to R7.

.stack 100  ; each call in progress takes 3 words

  IN R0
  PUSH R0
  CALL fib
  ADD SP, 1  ; remove the argument
  OUT R0
  HALT

; fib(n). On entry, [SP] is the return address and [SP + 1] is n.
fib:
  LOAD R0, [SP + 1]
  CMP R0, 2
  JGE .split
  RET  ; fib(0) is 0, and fib(1) is 1

.split:
  PUSH R4     ; the caller's R4; n is now at [SP + 2]
  SUB R0, 1
  PUSH R0
  CALL fib    ; fib(n - 1)
  ADD SP, 1
  SET R4, R0  ; safe there during the next call

  LOAD R0, [SP + 2]
  SUB R0, 2
  PUSH R0
  CALL fib  ; fib(n - 2)
  ADD SP, 1

  ADD R0, R4
  POP R4
  RET
