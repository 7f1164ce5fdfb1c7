/** The turns that a step too far, and a spark, may add to the way home. */
const MARGIN = 10;

/** Learning real-time search. The longest way round its main loop takes all of a turn's 50 instructions. */
export const explorer = (
  spring: number,
): string => `; Remembers where it has been, and heads for where it has not.
;
; Each tile has a cost, which starts at 0. The scout steps to its cheapest neighbour, and
; makes the tile that it leaves dearer than that one. So cost rises with the distance from
; new ground, and going downhill leads out of any dead end.
;
; It finds walls by walking into them: a SCAN takes a turn even when the way is open.
; It goes home when its spring will only just get it there, or when it has 1 HP left.

.equ here, R7       ; its tile: row * 30 + column
.equ due, R6        ; the last turn on which it can leave this tile and still get home
.equ bias, R5       ; the price of turning, as it counts against going east or west
.equ edge, R4       ; the address of the edge that it is crossing
.equ way, R3
.equ best, R2

.equ HOME, ${spring - MARGIN}      ; "due" on the party's tile
.equ VISIT, 18
.equ OPEN, -5       ; a way that it has tried is a safer bet than one that it has not
.equ BLOCKED, 20000
.equ NOWHERE, 4     ; a fifth way, for a step that failed

steps:  .word 1, 30, -1, -30, 0           ; by way: what a step adds to "here"
edges:  .word easts, souths, wests, norths ; by way: the array of those edges
biases: .word -2, 2                       ; when it faces east or west, and when it does not
moves:  .word ahead, sideways, behind, sideways

; A word for each tile. The arrays of edges overlap, since one tile's east edge is the
; next one's west edge. An edge is 0 until it has been tried.
wests:  .zero 1
easts:  .zero 900
norths: .zero 30
souths: .zero 900
dues:   .zero 900   ; 0 until it has been there
cost:   .zero 900

  ON BUMP, bumped
  SET here, 0       ; mark the level's rim as wall, six tiles a turn
rim:
  SET R1, 6
.tile:
  STORE [norths + here], BLOCKED
  STORE [souths + here + 870], BLOCKED
  SET R0, here
  MUL R0, 30
  STORE [wests + R0], BLOCKED
  ADD here, 1
  DJNZ R1, .tile
  WAIT
  CMP here, 30
  JL rim

  SET here, PY
  MUL here, 30
  ADD here, PX
  SET due, HOME
  STORE [dues + here], due
  SET R0, DIR
  AND R0, 1
  LOAD bias, [biases + R0]
  WAIT

choose:             ; the cheapest of the four ways
  LOAD best, [cost + here + 1]
  LOAD R1, [easts + here]
  ADD best, R1
  SET way, EAST
  LOAD R0, [cost + here - 1]
  LOAD R1, [wests + here]
  ADD R0, R1
  CMP R0, best
  JGE .south
  SET best, R0
  SET way, WEST
.south:
  ADD best, bias
  LOAD R0, [cost + here + 30]
  LOAD R1, [souths + here]
  ADD R0, R1
  CMP R0, best
  JGE .north
  SET best, R0
  SET way, SOUTH
.north:
  LOAD R0, [cost + here - 30]
  LOAD R1, [norths + here]
  ADD R0, R1
  CMP R0, best
  JGE .chosen
  SET best, R0
  SET way, NORTH
.chosen:
  ADD best, VISIT
  STORE [cost + here], best

  LOAD edge, [edges + way]
  ADD edge, here
move:               ; XOR gives 0 for the way that it faces, and 2 for the opposite
  SET R0, way
  XOR R0, DIR
  LOAD R0, [moves + R0]
  JMP R0
sideways:
  CALL rotate
  CMP HP, 1         ; one more kick would smash it
  JE homeward
  JMP move
behind:
  STORE [edge], OPEN
  MOV_B
  JMP arrive
ahead:
  STORE [edge], OPEN
  MOV_F

arrive:             ; keep track of the tile, and of the time
  LOAD R0, [steps + way]
  ADD here, R0
  SUB due, 2        ; a step back takes two turns at most
  LOAD R0, [dues + here]
  CMP R0, due
  JL .keep
  SET due, R0       ; it already knew a shorter way home
.keep:
  STORE [dues + here], due
  CMP TURN, due
  JL choose

homeward:           ; look for an open edge to a tile that is nearer home
  CMP due, HOME
  JE end
  SET way, DIR
.try:
  LOAD R0, [edges + way]
  ADD R0, here
  LOAD R0, [R0]
  CMP R0, OPEN
  JNE .next
  LOAD best, [steps + way]
  ADD best, here
  LOAD R0, [dues + best]
  CMP R0, due
  JG retreat
.next:
  XOR way, 2
  CMP way, DIR
  JNE .try
  CALL rotate
  JMP homeward

retreat:            ; to the tile in "best"
  SET R0, TURN
  ADD R0, 6
  CMP R0, due
  JL .carefully
  CMP way, DIR
  JE .forward
  MOV_B
  JMP .moved
.turn:
  CALL rotate
.carefully:         ; there is time to look out for patrols
  CMP way, DIR
  JNE .turn
  SCAN R0, R1
  CMP R1, ENEMY
  JNE .forward
  CMP AMMO, 1
  JNE retreat
  FIRE
.forward:
  MOV_F
.moved:
  SET here, best
  LOAD due, [dues + here]
  CMP HP, 1
  JE homeward
  CMP TURN, due
  JGE homeward
  JMP choose        ; it has made up some time

rotate:
  ROT_R
  MUL bias, -1
  RET

bumped:             ; the step failed
  STORE [edge], BLOCKED
  SET way, NOWHERE
  IRET
end:
`;
