import { API_VERSION, type Plugin } from '../engine/index.ts';
import { INSTRUCTIONS } from './machine/instruction.ts';
import { BUILT_IN_INSTRUCTIONS } from './machine/instruction-set.ts';
import { Processor } from './machine/processor.ts';

/** The machine and its instructions. A game that requires it adds `vmSystem`, with a host of its own. */
export const vmPlugin: Plugin = {
  id: 'vm',
  version: '1',
  apiVersion: API_VERSION,
  components: [Processor],
  content: { [INSTRUCTIONS]: BUILT_IN_INSTRUCTIONS },
};
