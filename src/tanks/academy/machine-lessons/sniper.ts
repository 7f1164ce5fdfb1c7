import { asm } from '../lessons/writing.ts';

/** It starts facing north, level with the student's tank or south of it. */
export const sniper = (shots: number): string => `; Lines up with you and fires, a few times.
  SET R3, ${shots}
${asm`
  again:
    RAND R2, 3
    ADD R2, 1
  rest:
    WAIT
    DJNZ R2, rest
  aim:
    PING R0, R1
    CMP PY, R1
    JLE level
    MOV_F
    JMP aim
  level:
    CMP PX, R0
    JL east
    ROT_L
    FIRE
    ROT_R
    JMP reload
  east:
    ROT_R
    FIRE
    ROT_L
  reload:
    WAIT
    CMP AMMO, 1
    JNE reload
    DJNZ R3, again
  done:
    WAIT
    JMP done`}`;
