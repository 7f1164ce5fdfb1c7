// Programs as a student might write them after the lessons, with no bot to copy from.
import { lines } from '../../../vm/testing/assembling.ts';

const asm = (name, source) => ({ name, source: lines(source.replace(/\n\s*/g, ' / ')) });
const c = (name, source) => ({ name, source: `#include "tank.h"\n${source}`, syntax: 'c' });

export const OWN_WORK = [
  asm(
    'left at walls',
    `look: SCAN R0, R1 / CMP R1, ENEMY / JE shoot / CMP R0, 1 / JE turn / MOV_F / JMP look
    turn: ROT_L / JMP look / shoot: FIRE / JMP look`,
  ),
  asm(
    'lighthouse',
    'look: SCAN R0, R1 / CMP R1, ENEMY / JE shoot / ROT_R / JMP look / shoot: FIRE / JMP look',
  ),
  asm('parked', 'MOV_F / MOV_F / ROT_R / MOV_B / shoot: FIRE / JMP shoot'),
  asm(
    'bursts',
    `go: SET R3, 6 / step: SCAN R0, R1 / CMP R1, ENEMY / JE burst / MOV_F / DJNZ R3, step
    RAND R2, 2 / CMP R2, 1 / JE right / ROT_L / JMP go / right: ROT_R / JMP go
    burst: FIRE / FIRE / FIRE / JMP go`,
  ),
  asm(
    'rows first',
    `top: PING R4, R5 / CMP R5, PY / JE across / JL up / SET R6, SOUTH / JMP aim / up: SET R6, NORTH / JMP aim
    across: SET R6, EAST / CMP R4, PX / JG aim / SET R6, WEST
    aim: CMP DIR, R6 / JE aimed / ROT_L / JMP aim
    aimed: SCAN R0, R1 / CMP R1, ENEMY / JNE move / FIRE / JMP aimed
    move: CMP R0, 1 / JG free / ROT_R / MOV_F / free: MOV_F / JMP top`,
  ),
  asm(
    'watcher',
    `top: PING R0, R1 / SUB R0, PX / SUB R1, PY / SET R2, R0 / MUL R2, R2 / SET R3, R1 / MUL R3, R3
    CMP R2, R3 / JL tall / SET R4, EAST / CMP R0, 0 / JG turn / SET R4, WEST / JMP turn
    tall: SET R4, SOUTH / CMP R1, 0 / JG turn / SET R4, NORTH
    turn: SUB R4, DIR / AND R4, 3 / CMP R4, 0 / JE shoot / CMP R4, 3 / JE left / ROT_R / JMP top
    left: ROT_L / shoot: FIRE / FIRE / JMP top`,
  ),
  asm(
    'coward',
    `SET R5, HP / look: CMP HP, R5 / JL flee / SCAN R0, R1 / CMP R1, ENEMY / JNE walk
    CMP AMMO, 0 / JE look / FIRE / JMP look
    walk: CMP R0, 2 / JL veer / MOV_F / JMP look / veer: ROT_R / JMP look
    flee: SET R5, HP / ROT_L / MOV_F / MOV_F / ROT_R / JMP look`,
  ),
  c(
    'chaser in C',
    `void face(int way) { while (dir() != way) turn_right(); }
    int main(void) {
      int x, y, far;
      while (1) {
        ping(&x, &y);
        if (y < py()) face(NORTH); else if (y > py()) face(SOUTH); else face(x > px() ? EAST : WEST);
        while (scan(&far) == ENEMY) fire();
        if (far == 1) { turn_left(); forward(); }
        forward();
      }
    }`,
  ),
];
