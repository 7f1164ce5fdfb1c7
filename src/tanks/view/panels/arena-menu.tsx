import type { JSX } from 'preact';
import { ARENAS } from '../../index.ts';
import { sameArena, sameName } from '../arena-editor/arena-library.ts';
import { useOwnArenas } from '../arena-editor/own-arenas.ts';
import { type ArenaChoice, originalOf } from '../state/arena-choice.ts';
import type { ScreenState } from '../state/screen-state.ts';

interface Entry extends ArenaChoice {
  readonly label: string;
}

/** The built-in arenas, the student's own, the last file, and the one in play if it is none of those. Those that cannot hold a melee come last. */
export function ArenaMenu({ state }: { state: ScreenState }): JSX.Element {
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

  const fits = (entry: Entry): boolean => !state.whyNot({ arena: entry.arena });
  const option = (entry: Entry): JSX.Element => (
    <option
      key={entries.indexOf(entry)}
      value={entries.indexOf(entry)}
      translate={false}
      disabled={!fits(entry)}
    >
      {fits(entry) ? entry.label : `${entry.label}: ${entry.arena.spawns?.length ?? 'no'} spawns`}
    </option>
  );
  const unfit = entries.filter((entry) => !fits(entry));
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
        {builtIn.filter(fits).map(option)}
        {own.some(fits) && <optgroup label="Your arenas">{own.filter(fits).map(option)}</optgroup>}
        {file.filter(fits).map(option)}
        {!listed && option(chosen)}
        {unfit.length > 0 && (
          <optgroup label={`Too few spawns for ${state.lineup.value.length} tanks`}>
            {unfit.map(option)}
          </optgroup>
        )}
      </select>
    </label>
  );
}
