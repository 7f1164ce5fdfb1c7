import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type CpuState, mnemonicAt, PC } from '../../vm/index.ts';
import { Button } from '../button.tsx';
import type { MachineProps } from './frames.ts';
import { encodingOf } from './machine-code.ts';

/** The next instruction's words, field by field. Its buttons turn to the others, until the run moves. */
export function EncodingPanel({
  label,
  cpu,
  listing,
  set,
  lineOf,
}: MachineProps & { label: string }): JSX.Element {
  const [chosen, setChosen] = useState<{ cpu: CpuState; address: number }>();
  const last = listing.lines.length - 1;
  if (last < 0) return <p class="encoding empty">There are no instructions to show.</p>;
  const address = Math.min(chosen?.cpu === cpu ? chosen.address : cpu.registers[PC], last);
  const line = lineOf(address);
  const turnTo = (to: number, icon: 'inch' | 'inchBack', which: string, end: string): JSX.Element => (
    <Button
      icon={icon}
      label={`Show the instruction ${which}`}
      iconOnly
      kind="quiet"
      repeats
      disabledBecause={to < 0 || to > last ? `This is the ${end} one.` : undefined}
      onClick={() => setChosen({ cpu, address: to })}
    />
  );

  return (
    <section class="encoding" aria-label={label}>
      <div class="encoding-head">
        <p>
          Instruction {address}: <code>{mnemonicAt(listing.bytecode, address)}</code>
          {line !== undefined && `, line ${line}`}
        </p>
        {turnTo(address - 1, 'inchBack', 'before', 'first')}
        {turnTo(address + 1, 'inch', 'after', 'last')}
      </div>
      <dl>
        {encodingOf(listing, address, set).map(({ name, value, hex, bits, meaning, isPart }) => (
          <div key={name} class={isPart ? 'encoding-part' : undefined}>
            <dt>{name}</dt>
            <dd class="encoding-bits" translate={false}>
              <b>{value}</b>
              {hex && (
                <>
                  {' '}
                  <span>0x{hex}</span> <span>{bits.replace(/.{4}(?!$)/g, '$& ')}</span>
                </>
              )}
            </dd>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
