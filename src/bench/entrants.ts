import { nextState, rollBelow, seedFrom } from '../engine/index.ts';

type Roll = (min: number, max: number) => number;

const turn = (roll: Roll): string => (roll(0, 1) === 0 ? 'ROT_L' : 'ROT_R');

/** The four kinds of program that a class hands in. A slash stands for a new line. */
const KINDS: readonly ((roll: Roll) => string)[] = [
  function patrol(roll): string {
    return `leg: SET R2, ${roll(2, 12)} / step: MOV_F / DJNZ R2, step / ${turn(roll)}
      look: SCAN R0, R1 / CMP R1, ENEMY / JNE leg / FIRE / JMP look`;
  },
  function turret(roll): string {
    return `SET R2, ${roll(1, 9)} / out: MOV_F / DJNZ R2, out
      look: SCAN R0, R1 / CMP R1, ENEMY / JE shoot / ${roll(0, 2) === 0 ? 'FIRE /' : ''} ${turn(roll)} / JMP look
      shoot: FIRE / JMP look`;
  },
  function wanderer(roll): string {
    return `look: SCAN R0, R1 / CMP R1, ENEMY / JE shoot / CMP R0, ${roll(1, 3)} / JLE veer
      MOV_F / RAND R2, ${roll(4, 16)} / CMP R2, 0 / JNE look
      veer: RAND R2, 2 / CMP R2, 0 / JE left / ROT_R / JMP look / left: ROT_L / JMP look
      shoot: FIRE / JMP look`;
  },
  function hunter(roll): string {
    return `seek: PING R0, R1 / SET R3, SOUTH / CMP R1, PY / JG go / SET R3, NORTH / JL go
      SUB R0, PX / MOD R0, 40 / SET R3, EAST / CMP R0, ${roll(15, 25)} / JLE go / SET R3, WEST
      go: CALL face / SCAN R0, R1 / CMP R1, ENEMY / JE shoot / CMP R0, 1 / JG ahead
      ${turn(roll)} / RAND R2, ${roll(2, 6)} / ADD R2, 1 / round: MOV_F / DJNZ R2, round
      ahead: MOV_F / JMP seek
      shoot: CMP AMMO, 0 / JE seek / FIRE / JMP seek
      face: CMP DIR, R3 / JE faced / ${turn(roll)} / JMP face / faced: RET`;
  },
];

/** Varied programs, the same on every run. */
export function entrants(count: number): string[] {
  let state = seedFrom('entrants');
  const roll: Roll = (min, max) => {
    state = nextState(state);
    return min + rollBelow(state, max - min + 1);
  };
  return Array.from({ length: count }, (_, i) => KINDS[i % KINDS.length](roll).replaceAll('/', '\n'));
}
