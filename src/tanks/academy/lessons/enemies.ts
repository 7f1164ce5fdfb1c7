// The programs that the duels are fought against. A student can read them in the debugger.
import { asm } from './writing.ts';

export const PEEKER = asm`
  ; Hides, then comes out for a look.
  again:
    RAND R0, 12
    ADD R0, 1
  hide:
    WAIT
    DJNZ R0, hide
    MOV_F
    MOV_F
    SET R0, 6
  linger:
    WAIT
    DJNZ R0, linger
    MOV_B
    MOV_B
    JMP again`;

export const TURRET = asm`
  ; Fires as often as it can.
  shoot:
    FIRE
  reload:
    WAIT
    CMP AMMO, 1
    JNE reload
    JMP shoot`;

export const FIDGET = asm`
  ; Rests, and runs when it is hit.
  rest:
    SET R0, HP
  doze:
    WAIT
    CMP HP, R0
    JE doze
    MOV_F
    MOV_F
    JMP rest`;

export const HUNTER = asm`
  hunt:
    PING R0, R1
    CMP PX, R0
    JE aim
    JG back
    MOV_F
    JMP hunt
  back:
    MOV_B
    JMP hunt
  aim:
    CMP PY, R1
    JG north
    ROT_R
    FIRE
    ROT_L
    JMP hunt
  north:
    ROT_L
    FIRE
    ROT_R
    JMP hunt`;
