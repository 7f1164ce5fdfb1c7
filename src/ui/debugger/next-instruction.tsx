import type { JSX } from 'preact';
import { type CpuState, type Listing, mnemonicAt, PC } from '../../vm/index.ts';
import { explainWords, wordsAt } from './machine-code.ts';

export interface MachineProps {
  readonly cpu: CpuState;
  readonly listing: Listing;
  /** An instruction's line in the text on show, which has none once it has been edited. */
  readonly lineOf: (address: number) => number | undefined;
}

/** What the gutters show of the line that runs next, as text that a screen reader can reach too. */
export function NextInstruction({ cpu, listing, lineOf }: MachineProps): JSX.Element | null {
  const address = cpu.registers[PC];
  const { bytecode, lines } = listing;
  if (address >= lines.length) return null;
  const line = lineOf(address);
  return (
    <p class="next-instruction" title={explainWords(bytecode, address)}>
      Next: <b translate={false}>{mnemonicAt(bytecode, address)}</b>
      {line !== undefined && `, line ${line}`}
      <span class="visually-hidden">
        , bytecode {wordsAt(bytecode, address).join(' ')}. Runs so far: {cpu.runs[address]}.
      </span>
    </p>
  );
}
