import type { JSX } from 'preact';
import { translateProgram } from '../../../compiler/index.ts';
import type { InstructionSet } from '../../../vm/index.ts';
import type { Bot } from '../../index.ts';
import { LibraryEntry } from './library-entry.tsx';

const notes = new WeakMap<Bot, string>();

/** Finding whether an example is core takes assembling it, so that is done once. */
function noteOn(bot: Bot, set: InstructionSet): string {
  const note =
    notes.get(bot) ??
    bot.summary + (translateProgram(bot, { set, core: true }).bytecode ? ' Core only.' : '');
  notes.set(bot, note);
  return note;
}

interface Props {
  readonly examples: readonly Bot[];
  readonly set: InstructionSet;
  readonly onOpen: (example: Bot) => void;
}

export function ExampleList({ examples, set, onOpen }: Props): JSX.Element {
  return (
    <section>
      <h3>Examples, simplest first</h3>
      <ul>
        {examples.map((bot) => (
          <li key={bot.name}>
            <LibraryEntry name={bot.name} note={noteOn(bot, set)} onOpen={() => onOpen(bot)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
