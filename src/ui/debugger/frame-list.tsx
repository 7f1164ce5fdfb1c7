import type { JSX } from 'preact';
import { DEFAULT_STACK_SIZE, MEMORY_WORDS, SP } from '../../vm/index.ts';
import {
  describeReturn,
  frameName,
  isOverwritten,
  type MachineProps,
  type StackSection,
  sectionsOf,
} from './frames.ts';

export interface FrameListProps extends MachineProps {
  readonly label: string;
  /** Called when a word is pressed, to show it in memory. */
  readonly onWord: (address: number) => void;
}

/** Of a deeper stack, so many frames are shown from each end, and so many words of a larger frame. */
const [INNER_FRAMES, OUTER_FRAMES] = [12, 3];
const [TOP_WORDS, BOTTOM_WORDS] = [14, 4];

/** The stack as frames, innermost first, each with its words. */
export function FrameList(props: FrameListProps): JSX.Element {
  const { label, cpu, listing } = props;
  const sections = sectionsOf(cpu);
  const used = MEMORY_WORDS - cpu.registers[SP];
  const size = listing.bytecode.stackSize ?? DEFAULT_STACK_SIZE;
  const [inner, hidden, outer] = endsOf(sections, INNER_FRAMES, OUTER_FRAMES);
  const show = (section: StackSection): JSX.Element => (
    <Section key={section.end} {...props} section={section} />
  );
  // A frame that has been overwritten is never among those left out.
  const smashed = hidden.filter(({ frame }) => frame && isOverwritten(frame, cpu)).slice(0, OUTER_FRAMES);

  return (
    <div class="frames">
      <p class="muted">
        {used === 0 ? 'The stack is empty. It has room for' : `${used.toLocaleString('en')} of`}{' '}
        {size.toLocaleString('en')} {size === 1 ? 'word' : 'words'}
        {used === 0 ? '.' : ', top first'}
      </p>
      <ol aria-label={`${label}, top first`}>
        {inner.map(show)}
        {smashed.map(show)}
        {hidden.length > smashed.length && (
          <li class="muted">and {(hidden.length - smashed.length).toLocaleString('en')} more calls</li>
        )}
        {outer.map(show)}
      </ol>
    </div>
  );
}

function Section({
  section: { frame, top, end },
  ...props
}: FrameListProps & { section: StackSection }): JSX.Element {
  const { cpu, onWord } = props;
  const addresses = Array.from({ length: end - top }, (_, i) => top + i);
  const [first, hidden, last] = endsOf(addresses, TOP_WORDS, BOTTOM_WORDS);

  function show(address: number): JSX.Element {
    const isReturn = address === frame?.slot;
    const role = isReturn
      ? 'return address: instruction'
      : frame?.event !== undefined && address === frame.slot - 1 && 'CMP';
    return (
      <button
        key={address}
        type="button"
        class={isReturn ? 'frame-return' : undefined}
        title={`Address ${address}, which is SP + ${address - cpu.registers[SP]}`}
        onClick={() => onWord(address)}
      >
        {role && <small>{role} </small>}
        {cpu.memory[address]}
      </button>
    );
  }

  return (
    <li class={frame && isOverwritten(frame, cpu) ? 'frame frame-overwritten' : 'frame'}>
      <p>
        {frame ? (
          <>
            <code>{frameName(frame, props)}</code> {describeReturn(frame, props)}
          </>
        ) : (
          'Outside any call'
        )}
      </p>
      <div>
        {first.map(show)}
        {hidden.length > 0 && (
          <button type="button" onClick={() => onWord(hidden[0])}>
            <small>{hidden.length.toLocaleString('en')} more</small>
          </button>
        )}
        {last.map(show)}
      </div>
    </li>
  );
}

/** A list's start, middle and end. The middle is empty unless leaving it out saves room. */
function endsOf<T>(items: readonly T[], start: number, end: number): readonly (readonly T[])[] {
  if (items.length <= start + end + 1) return [items, [], []];
  return [items.slice(0, start), items.slice(start, -end), items.slice(-end)];
}
