import { nextState, rollBelow } from '../../engine/index.ts';
import { type ModelProgram, Op } from './code.ts';

// biome-ignore lint/suspicious/noConstEnum: the bundler inlines these, and the baseline must be fast
export const enum Err {
  NONE,
  WALL,
  TANK,
  AMMO,
  LOOP,
  STACK,
  DIV0,
  ADDR,
}

export const ACC = 8;
const SP = 9;
const PC = 10;
const CMP = 11;

export class ModelTank {
  code: Int32Array = new Int32Array(4);
  /** R0 to R7, ACC, SP, PC and CMP. Storing in it does the wrapping. */
  readonly registers = new Int16Array(12);
  readonly memory = new Int16Array(4096);
  stackFloor = 0;
  input: number[] = [];
  output = '';
  /** Where HIT and BUMP go, or -1. */
  onHit = -1;
  onBump = -1;
  hitWaits = false;
  bumpWaits = false;
  inHandler = false;
  turn = 0;
  id = 0;
  enemyDir = 0;
  radio = 0;
  sent = 0;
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

  load({ code, data, stackSize, loads }: ModelProgram, random: number): void {
    this.code = code;
    this.registers.fill(0);
    this.registers[SP] = 4096;
    if (loads) this.memory.fill(0).set(data);
    this.stackFloor = 4096 - stackSize;
    this.output = '';
    this.onHit = this.onBump = -1;
    this.hitWaits = this.bumpWaits = this.inHandler = this.halted = false;
    this.turn = this.enemyDir = this.radio = this.sent = 0;
    this.random = random;
    this.hp = 3;
    this.error = this.fault = Err.NONE;
    this.bullet = -1;
  }

  /** Runs one turn's instructions, and returns the action, or `NOP`. */
  think(enemy: ModelTank, sight: Uint8Array): Op {
    if (this.onBump >= 0 && (this.error === Err.WALL || this.error === Err.TANK)) this.bumpWaits = true;
    this.error = Err.NONE;
    if (this.halted) return Op.NOP;
    this.turn++;
    this.radio = this.sent;
    if ((this.hitWaits || this.bumpWaits) && !this.inHandler && !this.interrupt()) return Op.NOP;
    return this.run(50, enemy, sight);
  }

  run(budget: number, enemy: ModelTank, sight: Uint8Array): Op {
    const { code, registers: r, memory } = this;
    let pc = r[PC];

    for (let left = budget; left > 0; left--) {
      const at = pc << 2;
      const op: Op = code[at];
      const mode = code[at + 1];
      let a = code[at + 2];
      let b = code[at + 3];
      if (mode !== 0) {
        if (mode & 1) a = a < PC ? r[a] : this.read(a, pc);
        if (mode & 2) b = b < PC ? r[b] : this.read(b, pc);
      }
      pc++;

      switch (op) {
        case Op.MOV_F:
        case Op.MOV_B:
        case Op.ROT_L:
        case Op.ROT_R:
        case Op.FIRE:
        case Op.NOP:
          r[PC] = pc;
          return op;
        case Op.SCAN:
          this.scan(enemy.tile, sight[this.tile * 4 + this.dir], a, b);
          r[PC] = pc;
          return Op.NOP;
        case Op.PING:
          r[a] = enemy.tile % 40;
          r[b] = (enemy.tile / 40) | 0;
          this.enemyDir = enemy.dir;
          r[PC] = pc;
          return Op.NOP;
        case Op.SPOT:
          this.spot(enemy, sight, a, b);
          r[PC] = pc;
          return Op.NOP;
        case Op.JMP:
          if (a < 0 || a >= code.length >> 2) return this.stop(pc, Err.ADDR);
          pc = a;
          break;
        case Op.CMP:
          r[CMP] = a < b ? -1 : a > b ? 1 : 0;
          break;
        case Op.JE:
          if (r[CMP] === 0) pc = a;
          break;
        case Op.JNE:
          if (r[CMP] !== 0) pc = a;
          break;
        case Op.JL:
          if (r[CMP] < 0) pc = a;
          break;
        case Op.JLE:
          if (r[CMP] <= 0) pc = a;
          break;
        case Op.JG:
          if (r[CMP] > 0) pc = a;
          break;
        case Op.JGE:
          if (r[CMP] >= 0) pc = a;
          break;
        case Op.DJNZ:
          if (--r[a] !== 0) pc = b;
          break;
        case Op.CALL:
          if (a < 0 || a >= code.length >> 2) return this.stop(pc, Err.ADDR);
          if (r[SP] === this.stackFloor) return this.stop(pc, Err.STACK);
          memory[--r[SP]] = pc;
          pc = a;
          break;
        case Op.RET: {
          const to = r[SP] === 4096 ? -1 : memory[r[SP]];
          if (to < 0 || to >= code.length >> 2) return this.stop(pc, Err.STACK);
          r[SP]++;
          pc = to;
          break;
        }
        case Op.PUSH:
          if (r[SP] === this.stackFloor) return this.stop(pc, Err.STACK);
          memory[--r[SP]] = a;
          break;
        case Op.POP:
          if (r[SP] === 4096) return this.stop(pc, Err.STACK);
          r[a] = memory[r[SP]++];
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
        case Op.SHL:
          r[a] = b < 0 || b > 15 ? 0 : r[a] << b;
          break;
        case Op.SHR:
          r[a] = b < 0 || b > 15 ? 0 : (r[a] & 0xffff) >>> b;
          break;
        case Op.SAR:
          r[a] >>= b < 0 || b > 15 ? 15 : b;
          break;
        case Op.NOT:
          r[a] = ~r[a];
          break;
        case Op.LOAD:
          if (mode & 4) b += mode >> 8 < PC ? r[mode >> 8] : this.read(mode >> 8, pc - 1);
          if (b < 0 || b > 4095) return this.stop(pc, Err.ADDR);
          r[a] = memory[b];
          break;
        case Op.STORE:
          if (mode & 4) a += mode >> 8 < PC ? r[mode >> 8] : this.read(mode >> 8, pc - 1);
          if (a < 0 || a > 4095) return this.stop(pc, Err.ADDR);
          memory[a] = b;
          break;
        case Op.SET_SP:
        case Op.ADD_SP:
        case Op.SUB_SP: {
          const to = op === Op.SET_SP ? b : op === Op.ADD_SP ? r[SP] + b : r[SP] - b;
          if (to < this.stackFloor || to > 4096) return this.stop(pc, Err.STACK);
          r[SP] = to;
          break;
        }
        case Op.OUT:
        case Op.OUTC:
          if (this.output.length < 65536) this.output += op === Op.OUT ? `${a}\n` : String.fromCharCode(a);
          break;
        case Op.IN:
          if (this.input.length === 0) return this.stop(pc, Err.NONE);
          r[a] = this.input.shift() as number;
          break;
        case Op.SEND:
          this.sent = a;
          break;
        case Op.RECV:
          r[a] = this.receive(b);
          break;
        case Op.ON:
          if (a === 0) this.onHit = b;
          else this.onBump = b;
          break;
        case Op.IRET: {
          const to = this.inHandler && r[SP] <= 4094 ? memory[r[SP] + 1] : -1;
          if (to < 0 || to >= code.length >> 2) return this.stop(pc, Err.STACK);
          r[CMP] = Math.sign(memory[r[SP]]);
          r[SP] += 2;
          this.inHandler = false;
          pc = to;
          break;
        }
        case Op.HALT:
        case Op.END:
          return this.stop(pc, Err.NONE);
      }
    }
    r[PC] = pc;
    this.error = Err.LOOP;
    return Op.NOP;
  }

  /** False if there is no room on the stack. */
  private interrupt(): boolean {
    const { registers: r, memory } = this;
    if (r[SP] - 2 < this.stackFloor) {
      this.stop(r[PC] + 1, Err.STACK);
      return false;
    }
    memory[--r[SP]] = r[PC];
    memory[--r[SP]] = r[CMP];
    r[PC] = this.hitWaits ? this.onHit : this.onBump;
    if (this.hitWaits) this.hitWaits = false;
    else this.bumpWaits = false;
    this.inHandler = true;
    return true;
  }

  private read(register: number, pc: number): number {
    switch (register) {
      case PC:
        return pc;
      case CMP:
        return this.registers[CMP];
      case 12:
        return this.tile % 40;
      case 13:
        return (this.tile / 40) | 0;
      case 14:
        return this.dir;
      case 15:
        return this.hp;
      case 16:
        return this.bullet < 0 ? 1 : 0;
      case 17:
        return (this.turn << 16) >> 16;
      case 18:
        return this.enemyDir;
      default:
        return this.id;
    }
  }

  protected receive(id: number): number {
    return id === 0 ? this.radio : 0;
  }

  protected spot(enemy: ModelTank, sight: Uint8Array, a: number, b: number): void {
    let nearest = 0;
    for (const { bullet, bulletDir } of [this, enemy]) {
      const ahead = bullet < 0 ? 0 : tilesAhead(bullet, bulletDir, this.tile);
      const rank = ahead * 4 + bulletDir;
      if (ahead > 0 && ahead < sight[bullet * 4 + bulletDir] && (nearest === 0 || rank < nearest))
        nearest = rank;
    }
    this.registers[a] = nearest >> 2;
    this.registers[b] = nearest & 3;
  }

  protected scan(enemy: number, wall: number, a: number, b: number): void {
    const { tile, dir, registers: r } = this;
    const ahead = tilesAhead(tile, dir, enemy);
    const seen = ahead > 0 && ahead < wall;
    const type = seen ? 2 : wall > 40 ? 0 : 1;
    r[ACC] = type;
    r[a] = seen ? ahead : Math.min(wall, 40);
    r[b] = type;
  }

  private stop(next: number, fault: Err): Op {
    this.registers[PC] = next - 1;
    this.halted = true;
    this.error = fault;
    this.fault = fault;
    return Op.NOP;
  }
}

function tilesAhead(from: number, dir: number, to: number): number {
  const ahead = dir < 2 ? to - from : from - to;
  if (dir & 1) return ahead % 40 === 0 ? (ahead / 40) | 0 : 0;
  return ((from / 40) | 0) === ((to / 40) | 0) ? (ahead + 40) % 40 : 0;
}

function store(registers: Int16Array, register: number, result: number): void {
  if (result > 32767) registers[ACC] = 1;
  else if (result < -32768) registers[ACC] = -1;
  registers[register] = result;
}
