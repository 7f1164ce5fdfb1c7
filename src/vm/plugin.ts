import { API_VERSION, type Plugin } from '../engine/index.ts';
import { FLOW } from './machine/flow.ts';
import { INSTRUCTIONS, type Instruction } from './machine/instruction.ts';
import { SENSORS, VALUES } from './machine/instruction-set.ts';
import { MATH } from './machine/math.ts';
import { Processor } from './machine/processor.ts';
import type { NamedValue, Register } from './machine/registers.ts';

/** What a host adds to the language. */
export interface HostLanguage {
  readonly instructions?: readonly Instruction[];
  readonly sensors?: readonly Register[];
  readonly values?: readonly NamedValue[];
}

/** The CPU, with a host's language. A game that requires `vm` adds `vmSystem`, with the host itself. */
export function vmPlugin({ instructions = [], sensors = [], values = [] }: HostLanguage = {}): Plugin {
  return {
    id: 'vm',
    version: '1',
    apiVersion: API_VERSION,
    components: [Processor],
    content: { [INSTRUCTIONS]: [...instructions, ...FLOW, ...MATH], [SENSORS]: sensors, [VALUES]: values },
  };
}
