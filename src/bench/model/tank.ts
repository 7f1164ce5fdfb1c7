import { nextState, rollBelow } from '../../engine/index.ts';
import { Op } from './code.ts';

// biome-ignore lint/suspicious/noConstEnum: the bundler inlines these, and the baseline must be fast
export const enum Err {
  NONE,
  WALL,
  TANK,
  AMMO,
  LOOP,
  STACK,
  DIV0,
}

export class ModelTank {
  code: Int32Array = new Int32Array(4);
  /** R0 to R3, ACC, PC and CMP. Storing in it does the wrapping. */
  readonly registers = new Int16Array(7);
  readonly stack = new Int16Array(32);
  depth = 0;
  random = 0;
  tile = 0;
  dir = 0;
  hp = 0;
  error = Err.NONE;
  halted = false;
  /** The fault that halted it, if one did. */
  fault = Err.NONE;
  /** A tank has one bullet at most: its tile, or -1. */
  bullet = -1;
  bulletDir = 0;

  /** Runs one turn's instructions, and returns the action, or `NOP`. */
  think(enemy: ModelTank, sight: Uint8Array): Op {
    this.error = Err.NONE;
    if (this.halted) return Op.NOP;
    const { code, registers: r, stack } = this;
    let pc = r[5];

    for (let left = 50; left > 0; left--) {
      const at = pc << 2;
      const op: Op = code[at];
      const mode = code[at + 1];
      let a = code[at + 2];
      let b = code[at + 3];
      if (mode !== 0) {
        if (mode & 1) a = a < 5 ? r[a] : this.read(a, pc);
        if (mode & 2) b = b < 5 ? r[b] : this.read(b, pc);
      }
      pc++;

      switch (op) {
        case Op.MOV_F:
        case Op.MOV_B:
        case Op.ROT_L:
        case Op.ROT_R:
        case Op.FIRE:
        case Op.NOP:
          r[5] = pc;
          return op;
        case Op.SCAN:
          this.scan(enemy.tile, sight[this.tile * 4 + this.dir], a, b);
          r[5] = pc;
          return Op.NOP;
        case Op.PING:
          r[a] = enemy.tile % 40;
          r[b] = (enemy.tile / 40) | 0;
          r[5] = pc;
          return Op.NOP;
        case Op.JMP:
          pc = a;
          break;
        case Op.CMP:
          r[6] = a < b ? -1 : a > b ? 1 : 0;
          break;
        case Op.JE:
          if (r[6] === 0) pc = a;
          break;
        case Op.JNE:
          if (r[6] !== 0) pc = a;
          break;
        case Op.JL:
          if (r[6] < 0) pc = a;
          break;
        case Op.JLE:
          if (r[6] <= 0) pc = a;
          break;
        case Op.JG:
          if (r[6] > 0) pc = a;
          break;
        case Op.JGE:
          if (r[6] >= 0) pc = a;
          break;
        case Op.DJNZ:
          if (--r[a] !== 0) pc = b;
          break;
        case Op.CALL:
          if (this.depth === 32) return this.stop(pc, Err.STACK);
          stack[this.depth++] = pc;
          pc = a;
          break;
        case Op.RET: {
          const to = this.depth === 0 ? -1 : stack[this.depth - 1];
          if (to < 0 || to >= code.length >> 2) return this.stop(pc, Err.STACK);
          this.depth--;
          pc = to;
          break;
        }
        case Op.PUSH:
          if (this.depth === 32) return this.stop(pc, Err.STACK);
          stack[this.depth++] = a;
          break;
        case Op.POP:
          if (this.depth === 0) return this.stop(pc, Err.STACK);
          r[a] = stack[--this.depth];
          break;
        case Op.SET:
          r[a] = b;
          break;
        case Op.ADD:
          store(r, a, r[a] + b);
          break;
        case Op.SUB:
          store(r, a, r[a] - b);
          break;
        case Op.MUL:
          store(r, a, Math.imul(r[a], b));
          break;
        case Op.DIV:
          if (b === 0) return this.stop(pc, Err.DIV0);
          store(r, a, Math.floor(r[a] / b) | 0);
          break;
        case Op.MOD:
          if (b === 0) return this.stop(pc, Err.DIV0);
          r[a] = ((((r[a] % b) | 0) + b) % b) | 0;
          break;
        case Op.AND:
          r[a] &= b;
          break;
        case Op.OR:
          r[a] |= b;
          break;
        case Op.XOR:
          r[a] ^= b;
          break;
        case Op.RAND:
          if (b >= 1) this.random = nextState(this.random);
          r[a] = b >= 1 ? rollBelow(this.random, b) : 0;
          break;
        case Op.END:
          return this.stop(pc, Err.NONE);
      }
    }
    r[5] = pc;
    this.error = Err.LOOP;
    return Op.NOP;
  }

  private read(register: number, pc: number): number {
    switch (register) {
      case 5:
        return pc;
      case 6:
        return this.registers[6];
      case 7:
        return this.tile % 40;
      case 8:
        return (this.tile / 40) | 0;
      case 9:
        return this.dir;
      case 10:
        return this.hp;
      default:
        return this.bullet < 0 ? 1 : 0;
    }
  }

  private scan(enemy: number, wall: number, a: number, b: number): void {
    const { tile, dir, registers: r } = this;
    let ahead = dir < 2 ? enemy - tile : tile - enemy;
    if (dir & 1) ahead = ahead % 40 === 0 ? (ahead / 40) | 0 : 0;
    else ahead = ((tile / 40) | 0) === ((enemy / 40) | 0) ? (ahead + 40) % 40 : 0;

    const seen = ahead > 0 && ahead < wall;
    const type = seen ? 2 : wall > 40 ? 0 : 1;
    r[4] = type;
    r[a] = seen ? ahead : Math.min(wall, 40);
    r[b] = type;
  }

  private stop(next: number, fault: Err): Op {
    this.registers[5] = next - 1;
    this.halted = true;
    this.error = fault;
    this.fault = fault;
    return Op.NOP;
  }
}

function store(registers: Int16Array, register: number, result: number): void {
  if (result > 32767) registers[4] = 1;
  else if (result < -32768) registers[4] = -1;
  registers[register] = result;
}
