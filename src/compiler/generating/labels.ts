import { type InstructionSet, nameKey } from '../../vm/index.ts';
import type { CFunction, Program, Variable } from '../checking/checked-tree.ts';
import type { Label } from './code.ts';
import type { Routine } from './routines.ts';

type Named = CFunction | Variable | Routine;

const LONGEST = 40;

/** Gives each function, static variable, string and routine a label that the assembler cannot take for another word. */
export class Labels {
  /** In the order that they were first asked for. */
  readonly owners = new Map<Label, Named>();
  private readonly labels = new Map<Named | string, Label>();
  /** For each word that is taken, the last suffix that was tried on it. */
  private readonly taken: Map<string, number>;

  constructor({ functions, statics }: Program, set: InstructionSet) {
    const words = [...set.registers, ...set.values, ...set.events].map(({ name }) => name);
    this.taken = new Map([...words, ...set.names(), 'LBL'].map((word) => [word, 1]));
    // The program's own names choose first.
    for (const named of [...functions, ...statics]) this.of(named);
  }

  of(named: Named): Label {
    // Strings that are alike are stored once.
    const key = (named.kind === 'variable' ? named.text : undefined) ?? named;
    const label = this.labels.get(key) ?? this.fresh(named.name);
    if (!this.owners.has(label)) this.owners.set(label, named);
    this.labels.set(key, label);
    return label;
  }

  private fresh(wanted: string): Label {
    const stem = [...wanted.slice(0, 2 * LONGEST)].slice(0, LONGEST).join('');
    let name = stem;
    let suffix = this.taken.get(nameKey(stem)) ?? 1;
    while (this.taken.has(nameKey(name))) name = `${stem}_${++suffix}`;
    this.taken.set(nameKey(stem), suffix).set(nameKey(name), 1);
    return { kind: 'label', name };
  }
}
