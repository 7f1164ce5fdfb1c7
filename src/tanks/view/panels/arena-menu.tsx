import type { JSX } from 'preact';
import { ARENAS, type Arena } from '../../index.ts';
import { useOwnArenas } from '../arena-editor/own-arenas.ts';
import type { Garage } from '../state/garage.ts';

/** The built-in arenas, the student's own, the last file, and the one in play if it is none of those. */
export function ArenaMenu({ garage }: { garage: Garage }): JSX.Element {
  const { arena, ownArena } = garage.options.value;
  const builtIn = garage.ruleset.content(ARENAS);
  const own = useOwnArenas();
  const listed = [...builtIn, ...own, ...(ownArena ? [ownArena] : [])];
  const inPlay = listed.find((other) => JSON.stringify(other) === JSON.stringify(arena));
  const arenas = inPlay ? listed : [...listed, arena];

  const option = (choice: Arena, note: string = ''): JSX.Element => (
    <option key={arenas.indexOf(choice)} value={arenas.indexOf(choice)}>
      {choice.name + note}
    </option>
  );
  return (
    <label class="select" title={arena.description}>
      <span>Arena</span>
      <select
        value={arenas.indexOf(listed.includes(arena) ? arena : (inPlay ?? arena))}
        onChange={(event) => garage.changeOptions({ arena: arenas[Number(event.currentTarget.value)] })}
      >
        {builtIn.map((choice) => option(choice))}
        {own.length > 0 && <optgroup label="Your arenas">{own.map((choice) => option(choice))}</optgroup>}
        {ownArena && option(ownArena, ' (file)')}
        {!inPlay && option(arena, ' (not saved)')}
      </select>
    </label>
  );
}
