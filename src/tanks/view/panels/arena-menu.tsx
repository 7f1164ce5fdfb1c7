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

  const chosen = listed.includes(arena) ? arena : (inPlay ?? arena);

  function labelOf(choice: Arena): string {
    if (choice === ownArena) return `${choice.name} (file)`;
    return listed.includes(choice) ? choice.name : `${choice.name} (not saved)`;
  }
  const option = (choice: Arena): JSX.Element => (
    <option key={arenas.indexOf(choice)} value={arenas.indexOf(choice)} translate={false}>
      {labelOf(choice)}
    </option>
  );
  return (
    <label class="select">
      <span>Arena</span>
      <select
        title={[labelOf(chosen), arena.description].filter(Boolean).join('\n')}
        value={arenas.indexOf(chosen)}
        onChange={(event) => garage.changeOptions({ arena: arenas[Number(event.currentTarget.value)] })}
      >
        {builtIn.map(option)}
        {own.length > 0 && <optgroup label="Your arenas">{own.map(option)}</optgroup>}
        {ownArena && option(ownArena)}
        {!inPlay && option(arena)}
      </select>
    </label>
  );
}
