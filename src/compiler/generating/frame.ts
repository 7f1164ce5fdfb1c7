// The calling convention. From high addresses to low, a call has: the arguments, last first; the return address;
// the registers that the function must put back; and its variables that are not in registers.
import { type CHome, MEMORY_WORDS } from '../../vm/index.ts';
import type { CFunction, Definition, Variable } from '../checking/checked-tree.ts';
import type { Span } from '../errors.ts';
import {
  constant,
  type Label,
  type Line,
  machineRegister,
  type Operand,
  type Range,
  type Slot,
  SP,
  withRegisters,
} from './code.ts';
import { allocate, KEPT } from './registers.ts';
import type { Writer } from './writer.ts';

export interface FunctionCode {
  readonly owner: CFunction;
  readonly label: Label;
  /** False for a `main` that nothing calls, which starts the program and ends it. */
  readonly isCalled: boolean;
  readonly lines: readonly Line[];
  /** A static one has no `home` until the data is laid out. */
  readonly locals: readonly { readonly variable: Variable; readonly scope: Range; readonly home?: CHome }[];
}

/** The position of the lines that set up a frame. The body's start at 0. */
const OPENING = -1;

/** Chooses a function's registers, and adds the lines that set up its frame and take it down. */
export function withFrame(owner: CFunction, writer: Writer, isCalled: boolean): FunctionCode {
  const { head, closingBrace } = owner.definition as Definition;
  const { lines, names, slots } = allocate(writer);
  const used = new Set(names.values());
  const saved = isCalled ? KEPT.filter((name) => used.has(name)).map(machineRegister) : [];
  const { frameSize } = writer;
  const toReturnAddress = frameSize + saved.length;
  for (const slot of writer.argumentSlots) slot.offset += toReturnAddress;

  const lineAt =
    (at: Span, position: number) =>
    (mnemonic: string, ...operands: Operand[]): Line => ({
      mnemonic,
      operands,
      at,
      position,
      pushed: 0,
      loops: 0,
    });
  const [opening, closing] = [lineAt(head, OPENING), lineAt(closingBrace, writer.position)];
  const parameters = [...names.keys()].filter(({ slot }) => slot);
  const whole = [
    ...saved.map((register) => opening('PUSH', register)),
    opening('SUB', SP, constant(frameSize)),
    ...parameters.map((each) =>
      opening('LOAD', each, { kind: 'address', register: SP, slot: each.slot, offset: 0 }),
    ),
    ...lines,
    ...(isCalled ? [closing('ADD', SP, constant(frameSize))] : []),
    ...saved.toReversed().map((register) => closing('POP', register)),
    closing(isCalled ? 'RET' : 'HALT'),
  ];

  const onStack = ({ offset }: Slot): CHome =>
    isCalled
      ? { kind: 'frame', offset: offset - toReturnAddress }
      : { kind: 'address', address: MEMORY_WORDS - frameSize + offset };
  const locals = [...writer.locals.values()].map(
    ({ variable, scope, home }): FunctionCode['locals'][number] => {
      if (!home || !('kind' in home)) return { variable, scope, home: home && onStack(home) };
      const name = names.get(home);
      return { variable, scope, home: name ? { kind: 'register', name } : onStack(slots.get(home) as Slot) };
    },
  );
  // Until the opening lines have run, each parameter is where the caller pushed it.
  const pushed = (owner.definition as Definition).parameters.map((variable, i) => ({
    variable,
    scope: { from: OPENING, to: OPENING + 1 },
    home: onStack(writer.argumentSlots[i]),
  }));
  const named = whole.map((line) =>
    withRegisters(line, (each) => machineRegister(each.name ?? names.get(each) ?? '')),
  );
  return {
    owner,
    label: writer.shared.labels.of(owner),
    isCalled,
    lines: named,
    locals: [...pushed, ...locals],
  };
}
