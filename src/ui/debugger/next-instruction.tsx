import type { JSX } from 'preact';
import { type CpuState, type Listing, mnemonicAt, PC } from '../../vm/index.ts';
import { explainWords, wordsAt } from './machine-code.ts';

/** What the gutters show of the line that runs next, as text that a screen reader can reach too. */
export function NextInstruction({ cpu, listing }: { cpu: CpuState; listing: Listing }): JSX.Element | null {
  const address = cpu.registers[PC];
  const { bytecode, lines } = listing;
  if (address >= lines.length) return null;
  return (
    <p class="next-instruction" title={explainWords(bytecode, address)}>
      Next: <b>{mnemonicAt(bytecode, address)}</b>, line {lines[address]}
      <span class="visually-hidden">
        , bytecode {wordsAt(bytecode, address).join(' ')}. Runs so far: {cpu.runs[address]}.
      </span>
    </p>
  );
}
