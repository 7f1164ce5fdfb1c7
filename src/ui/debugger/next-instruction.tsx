import type { JSX } from 'preact';
import { mnemonicAt, PC } from '../../vm/index.ts';
import type { MachineProps } from './frames.ts';
import { explainWords, wordsAt } from './machine-code.ts';

/** What the gutters show of the line that runs next, as text that a screen reader can reach too. */
export function NextInstruction({ cpu, listing, set, lineOf }: MachineProps): JSX.Element | null {
  if (cpu.interrupt !== undefined) {
    return (
      <p class="next-instruction">
        Next: <b translate={false}>{set.events[cpu.interrupt].name}</b> interrupt
      </p>
    );
  }
  const address = cpu.registers[PC];
  const { bytecode, lines } = listing;
  if (address >= lines.length) return null;
  const line = lineOf(address);
  return (
    <p class="next-instruction" title={explainWords(listing, address, set)}>
      Next: <b translate={false}>{mnemonicAt(bytecode, address)}</b>
      {line !== undefined && `, line ${line}`}
      <span class="visually-hidden">
        , bytecode {wordsAt(bytecode, address).join(' ')}. Runs so far: {cpu.runs[address]}.
      </span>
    </p>
  );
}
