import { MAX_INSTRUCTIONS, MEMORY_WORDS } from '../../vm/index.ts';
import type { Value, Variable } from '../checking/checked-tree.ts';
import { sizeOf } from '../checking/types.ts';
import { MEMORY_LIMIT, refuse, type Span, TOO_LONG } from '../errors.ts';
import {
  type Address,
  constant,
  isTemporary,
  type Label,
  type Line,
  type Operand,
  R0,
  type Range,
  type Register,
  type Simple,
  type Slot,
  SP,
} from './code.ts';
import type { Labels } from './labels.ts';

/** Labels, copies and dead code are counted too, and dropped later, so this is well above the machine's limit. */
const MAX_LINES = 5 * MAX_INSTRUCTIONS;

/** What the writers of all functions share. */
export interface Shared {
  readonly labels: Labels;
  lineCount: number;
  /** Writes the code for an expression. It is here for the parts of the generator that it calls itself. */
  readonly evaluate: (writer: Writer, value: Value) => Simple;
}

export interface Local {
  readonly variable: Variable;
  readonly scope: Range;
  /** Missing for a static one. */
  readonly home?: Register | Slot;
}

/** Collects the code of one function. */
export class Writer {
  readonly lines: Line[] = [];
  readonly locals = new Map<Variable, Local>();
  /** Where the caller left each argument. Their offsets count from the return address until the frame is laid out. */
  readonly argumentSlots: Slot[] = [];
  /** Words of local variables on the stack. */
  frameSize = 0;
  pushed = 0;
  loops = 0;
  private readonly counts = new Map<string, number>();

  /** `at` is the C that the next lines come from. */
  constructor(
    readonly shared: Shared,
    public at: Span,
  ) {}

  get position(): number {
    return this.lines.length;
  }

  emit(mnemonic: string, ...operands: Operand[]): void {
    const { at, position, pushed, loops } = this;
    if (++this.shared.lineCount > MAX_LINES) refuse(at, TOO_LONG);
    this.lines.push({ mnemonic, operands, at, position, pushed, loops });
    if (mnemonic === 'PUSH') this.pushed++;
    if (mnemonic === 'POP') this.pushed--;
  }

  value(value: Value): Simple {
    return this.shared.evaluate(this, value);
  }

  /** The labels of one construct: `.while`, `.while_end`; and for the next, `.while2`, `.while2_end`. */
  labelsFor(construct: string, ...parts: string[]): Label[] {
    const count = (this.counts.get(construct) ?? 0) + 1;
    this.counts.set(construct, count);
    const stem = `.${construct}${count > 1 ? count : ''}`;
    return parts.map((part) => ({ kind: 'label', name: part ? `${stem}_${part}` : stem }));
  }

  mark(label: Label): void {
    this.emit('LBL', label);
  }

  temporary(): Register {
    return { kind: 'register', madeAt: this.position };
  }

  /** Emits an instruction whose first operand is a new temporary, and gives that. */
  into(mnemonic: string, ...operands: Operand[]): Register {
    const result = this.temporary();
    this.emit(mnemonic, result, ...operands);
    return result;
  }

  inRegister(operand: Simple): Register {
    return operand.kind === 'register' ? operand : this.into('SET', operand);
  }

  /** The same value, in a register that may be changed. */
  changeable(operand: Simple): Register {
    return operand.kind === 'register' && isTemporary(operand) ? operand : this.into('SET', operand);
  }

  /** A value that can be read more than once. A sensor cannot, since a turn may end in between. */
  steady(operand: Simple): Simple {
    return operand.kind === 'register' && operand.name ? this.into('SET', operand) : operand;
  }

  /** Calls a function whose arguments are pushed, and takes them off the stack. */
  call(label: Label, argumentCount: number, wantsResult: boolean): Simple {
    this.emit('CALL', label);
    if (argumentCount > 0) this.emit('ADD', SP, constant(argumentCount));
    this.pushed -= argumentCount;
    return wantsResult ? this.into('SET', R0) : constant(0);
  }

  /** Finds a local a home. Its scope starts here, and is left open. A parameter comes with its `slot`. */
  declare(variable: Variable, slot?: Slot): Local {
    const scope = { from: this.position, to: Infinity };
    const fitsRegister = variable.addressUses === 0 && variable.type.kind !== 'array';
    let home: Local['home'];
    if (variable.isStatic) home = undefined;
    else if (fitsRegister) home = { kind: 'register', variable, scope, slot };
    else home = slot ?? this.reserve(variable);
    const local = { variable, scope, home };
    this.locals.set(variable, local);
    return local;
  }

  /** Makes room in the frame for a variable, or for a temporary. */
  reserve(variable?: Variable): Slot {
    const words = variable ? sizeOf(variable.type) : 1;
    this.frameSize += words;
    if (this.frameSize >= MEMORY_WORDS) {
      refuse(variable?.at ?? this.at, `This function's variables are too large: ${MEMORY_LIMIT}.`);
    }
    return { offset: this.frameSize - words };
  }

  homeOf(variable: Variable): Register | Address {
    const home = this.locals.get(variable)?.home;
    if (!home) return { kind: 'address', label: this.shared.labels.of(variable), offset: 0 };
    return 'kind' in home ? home : { kind: 'address', register: SP, slot: home, offset: this.pushed };
  }
}
