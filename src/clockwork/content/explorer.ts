/** The turns that a step too far, and a spark, may add to the way home. */
const MARGIN = 10;

/** Later than any spring runs down. */
const NEVER = 30_000;

export const explorer = (spring: number): string => explorerHomeBy(spring - MARGIN);

export const oneWayExplorer = (): string => explorerHomeBy(NEVER);

/** Real-time A*. The longest way round its main loop takes all of a turn's 50 instructions. */
const explorerHomeBy = (
  turn: number,
): string => `; Remembers where it has been, and heads for where it has not.
;
; Each tile and each edge between tiles has a cost, which starts at 0. The price of a way is
; the cost of its edge plus that of the tile beyond. The scout takes the cheapest way, and
; gives the tile that it leaves the price of the next cheapest: that is what coming back
; would be worth. So a dead end grows dear, and a fork with a way still untried stays cheap.
;
; It scans only after turning to an untried edge. Ahead and behind, it just tries the step.
; It goes home when it only just has the time, or when it has 1 HP left.

.equ HOME_BY, ${turn}  ; the turn by which to be home, or ${NEVER} to explore to the end

; These were found by trying many values on many levels.
.equ VISITED, 24    ; added to a tile that it leaves
.equ RISE, 42       ; the most that the next cheapest way counts above the cheapest
.equ PASSED, 32     ; added to the tiles beside a new one, which it has probably seen
.equ STOPPED, -5    ; added to the tiles beside it after a bump
.equ TURNING, 8     ; added to the price of going left or right
.equ WALKED, -9     ; an edge that it has crossed: a safer bet than an untried one
.equ SCANNED, 6     ; an edge that a scan has crossed: the tile beyond is seen already
.equ BLOCKED, 20000

.equ here, R7       ; its place in the map
.equ due, R6        ; the last turn on which it can leave this tile and still get home
.equ step, R5       ; what to add to "here" to reach the edge ahead
.equ pricing, R4    ; the code that prices the ways, for the way that it faces
.equ extra, R3      ; what that code adds to the tiles on each side
.equ side, R2
.equ behind, R1
.equ ahead, R0

; The map has two rows of 62 words for each row of tiles. From a tile, the edges are 1 word
; or 1 row away, and the next tiles are twice as far. The corners between the edges are
; spare, so the one to a tile's south-east holds its "due", or 0 until it has been there.
.equ ROW, 62
.equ TWO_ROWS, 124
        .zero TWO_ROWS  ; the north rim, and the row of tiles outside it
map:    .zero 63        ; starts at the north-west tile
dues:   .zero 3720      ; the rest of the map, named from that tile's corner

steps:    .word 1, ROW, -1, -62
pricings: .word facing_east, facing_south, facing_west, facing_north

  ON BUMP, bumped
  SET R0, 0         ; mark the level's rim as wall, five tiles of each side in a turn
  SET R1, 0
rim:
  SET R2, 5
.tile:
  STORE [map + R0 - ROW], BLOCKED
  STORE [map + R0 + 3658], BLOCKED    ; 59 rows down
  STORE [map + R1 - 1], BLOCKED
  STORE [map + R1 + 59], BLOCKED
  ADD R0, 2
  ADD R1, TWO_ROWS
  DJNZ R2, .tile
  WAIT
  CMP R0, 60
  JL rim

  SET here, PY
  MUL here, TWO_ROWS
  ADD here, PX
  ADD here, PX
  SET due, HOME_BY
  STORE [dues + here], due
  CALL faced
  WAIT
  JMP choose

; ---- Choosing a way

arrive:
  SUB due, 2        ; a step back takes two turns at most
  LOAD R0, [dues + here]
  CMP R0, due
  JGE .known
  STORE [dues + here], due
  SET extra, PASSED
  JMP choose
.known:             ; it already knew a way home that is as short
  SET due, R0
  SET extra, 0
choose:
  CMP TURN, due
  JGE homeward
  JMP pricing

; Written out for each facing, since working out the addresses would not fit in a turn.
facing_east:
  LOAD ahead, [map + here + 1]
  LOAD ACC, [map + here + 2]
  ADD ahead, ACC
  LOAD behind, [map + here - 1]
  LOAD ACC, [map + here - 2]
  ADD behind, ACC
  JMP north_and_south
facing_west:
  LOAD ahead, [map + here - 1]
  LOAD ACC, [map + here - 2]
  ADD ahead, ACC
  LOAD behind, [map + here + 1]
  LOAD ACC, [map + here + 2]
  ADD behind, ACC
north_and_south:    ; their prices go in R3 and R2
  LOAD R2, [map + here + TWO_ROWS]
  ADD R2, extra
  STORE [map + here + TWO_ROWS], R2
  LOAD ACC, [map + here + ROW]
  ADD R2, ACC
  LOAD ACC, [map + here - TWO_ROWS]
  ADD R3, ACC
  STORE [map + here - TWO_ROWS], R3
  LOAD ACC, [map + here - ROW]
  ADD R3, ACC
  JMP compare

facing_south:
  LOAD ahead, [map + here + ROW]
  LOAD ACC, [map + here + TWO_ROWS]
  ADD ahead, ACC
  LOAD behind, [map + here - ROW]
  LOAD ACC, [map + here - TWO_ROWS]
  ADD behind, ACC
  JMP east_and_west
facing_north:
  LOAD ahead, [map + here - ROW]
  LOAD ACC, [map + here - TWO_ROWS]
  ADD ahead, ACC
  LOAD behind, [map + here + ROW]
  LOAD ACC, [map + here + TWO_ROWS]
  ADD behind, ACC
east_and_west:      ; their prices go in R3 and R2
  LOAD R2, [map + here - 2]
  ADD R2, extra
  STORE [map + here - 2], R2
  LOAD ACC, [map + here - 1]
  ADD R2, ACC
  LOAD ACC, [map + here + 2]
  ADD R3, ACC
  STORE [map + here + 2], R3
  LOAD ACC, [map + here + 1]
  ADD R3, ACC

compare:
  CMP R2, R3
  JLE .cheaper
  SET side, R3
.cheaper:
  ADD side, TURNING
  CMP ahead, behind
  JG backwards

  CMP ahead, side
  JG sideways
  CMP side, behind  ; the least of the other prices goes in "side"
  JLE .limit
  SET side, behind
.limit:
  ADD ahead, RISE
  CMP side, ahead
  JLE .leave
  SET side, ahead
.leave:
  ADD side, VISITED
  STORE [map + here], side
forward:
  ADD here, step
  STORE [map + here], WALKED
  MOV_F
  ADD here, step
  JMP arrive

backwards:          ; the same in reverse, which saves turning round
  CMP behind, side
  JG sideways
  CMP side, ahead
  JLE .limit
  SET side, ahead
.limit:
  ADD behind, RISE
  CMP side, behind
  JLE .leave
  SET side, behind
.leave:
  ADD side, VISITED
  STORE [map + here], side
  SUB here, step
  STORE [map + here], WALKED
  MOV_B
  SUB here, step
  JMP arrive

bumped:             ; the step failed, and "here" is still at the edge
  STORE [map + here], BLOCKED
  SET here, PY
  MUL here, TWO_ROWS
  ADD here, PX
  ADD here, PX
  SET extra, STOPPED
  STORE [SP + 1], choose  ; return there, and not to the step
  IRET

; ---- Turning and scanning

sideways:
  SUB side, TURNING
  SET ACC, DIR      ; R3's way is to the left of east and south, and the right of west and north
  AND ACC, 2        ; so this is 0 for left
  CMP side, R3
  JE .which
  XOR ACC, 2        ; R2's way was cheaper, and is on the other hand
.which:
  CMP ACC, 0
  JE .left
  ROT_R
  JMP .turned
.left:
  ROT_L
.turned:
  CALL faced
  CMP HP, 1         ; one more kick would smash it
  JE homeward

  ADD side, RISE    ; give the tile the next cheapest price, out of
  CALL least        ; what was ahead, which is in R0,
  SET R0, behind
  CALL least        ; what was behind,
  SET R1, here
  SUB R1, step
  LOAD R0, [map + R1]
  SUB R1, step
  LOAD R1, [map + R1]
  ADD R0, R1
  CALL least        ; and the other side
  ADD side, VISITED
  STORE [map + here], side

.equ edge, R2
.equ stride, R1     ; from one edge to the next
  SET edge, here
  ADD edge, step
  LOAD R0, [map + edge]
  CMP R0, 0
  JNE forward       ; it knows that this way is open
  SET stride, step
  ADD stride, step
  SET extra, 0
look:
  SCAN R0, ACC      ; the distance is one more than the steps that it can take
  CMP ACC, WALL
  JNE .no_wall
  CMP R0, 2
  JG .far_wall
  JL .wall
  STORE [map + edge], SCANNED
  ADD edge, stride
.wall:              ; there is little or nothing this way, so think again
  STORE [map + edge], BLOCKED
  JMP choose
.no_wall:
  CMP ACC, DOOR
  JE .door
  CMP AMMO, 1       ; a patrol
  JNE forward
  FIRE
  JMP look
.door:
  SUB R0, 2         ; the edges before the door
  CMP R0, 0
  JE forward
  JMP .note
.far_wall:
  SUB R0, 1         ; the edges before the wall
  SET R3, R0
  MUL R3, stride
  ADD R3, edge
  STORE [map + R3], BLOCKED
.note:
  CMP R0, 8         ; as many as there is time for
  JLE .edge
  SET R0, 8
.edge:
  STORE [map + edge], SCANNED
  ADD edge, stride
  DJNZ R0, .edge
  JMP forward

least:              ; lowers "side" to R0
  CMP side, R0
  JLE .done
  SET side, R0
.done:
  RET

faced:
  LOAD step, [steps + DIR]
  LOAD pricing, [pricings + DIR]
  RET

; ---- Going home

.equ way, R2
.equ nearer, R1
homeward:           ; look ahead and behind for an open edge to a tile that is nearer home
  CMP due, HOME_BY
  JE end
  SET way, step
.try:
  SET nearer, here
  ADD nearer, way
  LOAD R0, [map + nearer]
  CMP R0, 0
  JE .next
  CMP R0, BLOCKED
  JE .next
  ADD nearer, way
  LOAD R0, [dues + nearer]
  CMP R0, due
  JG retreat
.next:
  MUL way, -1
  CMP way, step
  JNE .try
  ROT_R
  CALL faced
  JMP homeward

retreat:
  SET R0, TURN
  ADD R0, 6
  CMP R0, due
  JL .carefully
  CMP way, step
  JE .forward
  MOV_B
  JMP .moved
.turn:
  ROT_R
  CALL faced
.carefully:         ; there is time to look out for patrols
  CMP way, step
  JNE .turn
  SCAN R0, ACC
  CMP ACC, ENEMY
  JNE .forward
  CMP AMMO, 1
  JNE retreat
  FIRE
.forward:
  MOV_F
.moved:
  SET here, nearer
  LOAD due, [dues + here]
  CMP HP, 1
  JE homeward
  SET extra, 0
  JMP choose        ; it may have made up some time
end:
`;
