; The sieve of Eratosthenes: prints every prime below LIMIT.
; Each prime crosses out its multiples. Whatever is not crossed out is prime.

.equ LIMIT, 100  ; try 4000

crossed: .zero LIMIT  ; word n becomes 1 when n is crossed out

  SET R0, 2  ; R0 is the number to try
try:
  LOAD R1, [crossed + R0]
  CMP R1, 0
  JNE next   ; a smaller prime divides it
  OUT R0

  SET R2, R0  ; R2 goes through its multiples
cross:
  ADD R2, R0
  CMP R2, LIMIT
  JGE next
  STORE [crossed + R2], 1
  JMP cross

next:
  ADD R0, 1
  CMP R0, LIMIT
  JL try
