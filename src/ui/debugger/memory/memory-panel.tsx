import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type CpuState, SP } from '../../../vm/index.ts';
import { Button } from '../../button.tsx';
import { MAX_EXPRESSION, readAddress } from '../expression.ts';
import type { MachineProps } from '../frames.ts';
import { wordName, wordText } from '../names.ts';
import { binary, hex, WORD_FORMATS, type WordFormat } from '../word-formats.ts';
import { MemoryGrid } from './memory-grid.tsx';
import type { MemoryState } from './memory-state.ts';

export interface MemoryPanelProps extends MachineProps {
  readonly label: string;
  readonly state: MemoryState;
  /** Goes to the instruction that last wrote a word. If none did, it says where the word came from. */
  readonly findWriter: (address: number) => string | undefined;
}

const FORMAT_NAMES: Readonly<Record<WordFormat, string>> = {
  decimal: 'Decimal',
  hex: 'Hex',
  binary: 'Binary',
  characters: 'Characters',
};

/** Memory, with the ways to find a word, to watch it, and to ask who wrote it. */
export function MemoryPanel(props: MemoryPanelProps): JSX.Element {
  const { label, cpu, listing, state, findWriter } = props;
  const { address } = state.selected.value;
  const [answer, setAnswer] = useState<{ cpu: CpuState; address: number; text?: string }>();
  const ask = (): void => setAnswer({ cpu, address, text: findWriter(address) });
  const name = wordName(listing, address) ?? stackName(address - cpu.registers[SP]);
  const value = cpu.memory[address] ?? 0;
  const isWatched = state.isWatched(address);

  return (
    <div class="memory">
      <Finder {...props} />
      <div class="memory-accesses">
        <Access {...props} kind="read" addresses={cpu.lastRead} />
        <Access {...props} kind="write" addresses={cpu.lastWrite} />
      </div>
      <MemoryGrid label={label} cpu={cpu} listing={listing} state={state} onActivate={ask} />
      <p class="memory-answer" aria-live="polite">
        {answer?.cpu === cpu && answer.address === address && answer.text}
      </p>
      <div class="memory-word">
        <p translate={false} title={`[${name ?? address}] = ${value} = 0x${hex(value)} = 0b${binary(value)}`}>
          {name && <b>{name}</b>}
          <span>
            [{address}] = {value}
          </span>
        </p>
        <Button
          label="Who wrote it?"
          hint="Go back to the instruction that last wrote this word (Enter)"
          repeats
          onClick={ask}
        />
        <Button
          label={isWatched ? 'Unwatch' : 'Watch'}
          hint={`${isWatched ? 'No longer stop' : 'Stop'} whenever this word is written (Space)`}
          disabledBecause={state.whyNotWatch(address)}
          onClick={() => state.toggleWatch(address)}
        />
      </div>
    </div>
  );
}

function stackName(offset: number): string | undefined {
  if (offset < 0) return undefined;
  return offset === 0 ? 'SP' : `SP + ${offset}`;
}

function Finder({ cpu, listing, set, state }: MemoryPanelProps): JSX.Element {
  const id = useId();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();

  function go(event: Event): void {
    event.preventDefault();
    const address = readAddress(text, { set, symbols: listing.symbols }, cpu);
    setProblem(typeof address === 'string' ? address : undefined);
    if (typeof address === 'number') state.select(address);
  }

  return (
    <form class="memory-finder" onSubmit={go}>
      <input
        type="text"
        value={text}
        maxLength={MAX_EXPRESSION + 1}
        placeholder="Address or label"
        aria-label="Go to an address or a label"
        aria-invalid={problem !== undefined}
        aria-describedby={id}
        enterkeyhint="go"
        autocapitalize="none"
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => {
          setText(currentTarget.value);
          setProblem(undefined);
        }}
      />
      <Button label="Go" />
      <select
        aria-label="Show words as"
        value={state.format.value}
        onChange={({ currentTarget }) => {
          state.format.value = WORD_FORMATS[currentTarget.selectedIndex];
        }}
      >
        {WORD_FORMATS.map((format) => (
          <option key={format} value={format}>
            {FORMAT_NAMES[format]}
          </option>
        ))}
      </select>
      <p id={id} class="field-problem" aria-live="polite">
        {problem}
      </p>
    </form>
  );
}

interface AccessProps extends MemoryPanelProps {
  readonly kind: 'read' | 'write';
  readonly addresses: readonly number[];
}

/** The key to a mark in the grid, which leads to the word that has it. */
function Access({ kind, addresses, listing, state }: AccessProps): JSX.Element {
  const address = addresses.at(0);
  const text = address === undefined ? 'none yet' : wordText(listing, address);
  return (
    <p class={`access-${kind}`}>
      {kind === 'read' ? 'Read' : 'Written'}
      {address === undefined ? (
        <span>{text}</span>
      ) : (
        <button
          type="button"
          class="link"
          translate={false}
          title={`Show the last ${kind}: ${text}`}
          onClick={() => state.select(address)}
        >
          {text}
        </button>
      )}
    </p>
  );
}
