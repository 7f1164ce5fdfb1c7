import { API_VERSION, type Plugin } from '../engine/index.ts';
import { FLOW } from './machine/flow.ts';
import { INPUT_OUTPUT } from './machine/input-output.ts';
import { INSTRUCTIONS, type Instruction } from './machine/instruction.ts';
import { EVENTS, type InterruptEvent, SENSORS, VALUES } from './machine/instruction-set.ts';
import { LOAD_STORE } from './machine/load-store.ts';
import { MATH } from './machine/math.ts';
import { Processor } from './machine/processor.ts';
import type { NamedValue, Register } from './machine/registers.ts';

/** What a host adds to the language. */
export interface HostLanguage {
  readonly instructions?: readonly Instruction[];
  readonly sensors?: readonly Register[];
  readonly values?: readonly NamedValue[];
  /** Two at most. */
  readonly events?: readonly InterruptEvent[];
}

/** The CPU, with a host's language. A game that requires `vm` adds `vmSystem`, with the host itself. */
export function vmPlugin({
  instructions = [],
  sensors = [],
  values = [],
  events = [],
}: HostLanguage = {}): Plugin {
  // A beginner's instructions come first, in every list and by opcode.
  const all = [...instructions, ...FLOW, ...MATH, ...LOAD_STORE, ...INPUT_OUTPUT].sort(
    (a, b) => Number(a.extended ?? false) - Number(b.extended ?? false),
  );
  return {
    id: 'vm',
    version: '1',
    apiVersion: API_VERSION,
    components: [Processor],
    content: { [INSTRUCTIONS]: all, [SENSORS]: sensors, [VALUES]: values, [EVENTS]: events },
  };
}
