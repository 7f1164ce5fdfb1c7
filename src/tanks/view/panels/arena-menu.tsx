import type { JSX } from 'preact';
import { ARENAS } from '../../index.ts';
import { sameArena, sameName } from '../arena-editor/arena-library.ts';
import { useOwnArenas } from '../arena-editor/own-arenas.ts';
import { type ArenaChoice, originalOf } from '../state/arena-choice.ts';
import type { TanksState } from '../state/tanks-state.ts';

interface Entry extends ArenaChoice {
  readonly label: string;
}

/** The built-in arenas, the student's own, the last file, and the one in play if it is none of those. */
export function ArenaMenu({ state }: { state: TanksState }): JSX.Element {
  useOwnArenas();
  const options = state.options.value;
  const { arena, arenaFrom, ownArena } = options;
  const saved = state.arenas.saved.value;
  const builtInArenas = state.ruleset.content(ARENAS);

  const builtIn = builtInArenas.map((each): Entry => ({ arena: each, label: each.name }));
  const own = saved.map(({ id, arena: each }): Entry => {
    const isNamesake = builtInArenas.some((other) => sameName(other, each));
    return { arena: each, arenaFrom: { id }, label: isNamesake ? `${each.name} (yours)` : each.name };
  });
  const file: Entry[] = ownArena ? [{ arena: ownArena, label: `${ownArena.name} (file)` }] : [];
  const original = originalOf(options, saved, builtInArenas);
  const listed =
    own.find((entry) => entry.arena === original?.arena) ??
    file.find((entry) => entry.arena === arena) ??
    [...builtIn, ...file].find((entry) => sameArena(entry.arena, arena));
  const chosen = listed ?? { arena, arenaFrom, label: `${arena.name} (not saved)` };
  const entries = [...builtIn, ...own, ...file, chosen];

  const option = (entry: Entry): JSX.Element => (
    <option key={entries.indexOf(entry)} value={entries.indexOf(entry)} translate={false}>
      {entry.label}
    </option>
  );
  const choose = (entry: Entry): void =>
    state.changeOptions({ arena: entry.arena, arenaFrom: entry.arenaFrom });
  return (
    <label class="select">
      <span>Arena</span>
      <select
        title={[chosen.label, arena.description].filter(Boolean).join('\n')}
        value={entries.indexOf(chosen)}
        onChange={(event) => choose(entries[Number(event.currentTarget.value)])}
      >
        {builtIn.map(option)}
        {own.length > 0 && <optgroup label="Your arenas">{own.map(option)}</optgroup>}
        {file.map(option)}
        {!listed && option(chosen)}
      </select>
    </label>
  );
}
