import { explorer, oneWayExplorer } from './explorer.ts';

/** A program that the Workshop sets for the scout's spring, so that it turns back in time. */
export interface ReadyMade {
  readonly name: string;
  readonly summary: string;
  readonly sourceFor: (spring: number) => string;
}

/** The turns that a last step, turning round and a spark or two may add to the way home. */
const MARGIN = 40;

const wallFollower = (spring: number): string => `; Follows the wall on its right for half of the spring.
; Then it turns round, and the same wall, now on its left, leads it home.

  SET R3, ${Math.floor((spring - MARGIN) / 2)}   ; the turns left for the way out
  PUSH DIR
seek:             ; first find a wall
  CALL look
  JE found
  MOV_F
  ADD R2, 1
  SUB R3, 1
  JMP seek
found:
  PUSH R2         ; the steps that it took
  SET R2, 0
  JMP left

out:              ; try right, then ahead, then left, then back
  ROT_R
  SUB R3, 1
try:
  CALL look
  JNE step
left:
  ROT_L
  SUB R3, 1
  JMP try
step:
  MOV_F
  ADD R2, 1
  SUB R3, 1
  CMP R3, 0
  JG out

  ROT_R           ; half of the spring is gone
  ROT_R
  JMP retry
home:             ; the mirror image of "out"
  ROT_L
retry:
  CALL look
  JNE back
  ROT_R
  JMP retry
back:
  MOV_F
  DJNZ R2, home

  POP R2          ; this is where it found the wall
  POP R3
  CMP R2, 0
  JE end
face:
  CMP DIR, R3
  JE reverse
  ROT_R
  JMP face
reverse:
  MOV_B
  DJNZ R2, reverse
  JMP end

look:             ; CMP is 0 if the next step would hit a wall
  SCAN R0, R1
  SUB R3, 1
  CMP R1, ENEMY
  JNE measure
  FIRE            ; stun the patrol, and look again
  SUB R3, 1
  JMP look
measure:
  CMP R0, 1
  RET
end:
`;

const probe = (): string => `; Runs straight on, through doors, and looks to both sides from every tile.
; At the first wall it reverses all the way home.

  SET R2, 0
tile:
  ROT_L
  SCAN R0, R1
  ROT_R
  ROT_R
  SCAN R0, R1
  ROT_L
ahead:
  SCAN R0, R1
  CMP R1, ENEMY
  JNE measure
  FIRE            ; stun the patrol, and look again
  JMP ahead
measure:
  CMP R0, 1
  JE turn_back
  MOV_F
  ADD R2, 1       ; count the steps
  JMP tile

turn_back:
  CMP R2, 0
  JE end
home:
  MOV_B
  DJNZ R2, home
end:
`;

/** A new scout comes with the first. */
export const READY_MADE: readonly ReadyMade[] = [
  {
    name: 'wall-follower',
    summary: 'Follows the wall on its right for half of its spring, then retraces its steps.',
    sourceFor: wallFollower,
  },
  {
    name: 'probe',
    summary: 'Runs straight ahead through doors, looks to both sides, and reverses home.',
    sourceFor: probe,
  },
  {
    name: 'explorer',
    summary: 'Remembers where it has been, heads for new ground, and comes home just in time.',
    sourceFor: explorer,
  },
  {
    name: 'one-way-explorer',
    summary: 'Explores until it runs down, and does not come home. You must fetch it to get its map.',
    sourceFor: oneWayExplorer,
  },
];
