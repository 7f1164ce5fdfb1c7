import type { JSX } from 'preact';
import type { Ruleset } from '../../../../engine/index.ts';
import { withOnlyMods } from '../../../plugin.ts';
import { modsOf } from '../../../tournament/index.ts';
import type { Classroom } from '../state/classroom.ts';

/** Which of the enabled mods the class plays with. With none enabled, there is nothing to show. */
export function ModChoice({ classroom }: { classroom: Classroom }): JSX.Element | null {
  const { allRules } = classroom;
  if (allRules.mods.length === 0) return null;
  const idsOf = (ids: readonly string[]): string[] => withOnlyMods(allRules, ids).mods.map(({ id }) => id);
  const picked = idsOf(classroom.rules.value.mods);

  function toggle(id: string): void {
    // Picking a mod picks those that it requires. Unpicking one unpicks those that require it.
    const mods = picked.includes(id)
      ? picked.filter((other) => !idsOf([other]).includes(id))
      : [...picked, id];
    classroom.changeRules({ mods });
  }

  return (
    <fieldset class="class-mods">
      <legend>Mods for this class</legend>
      {allRules.mods.map(({ id }) => (
        <label key={id} class="check">
          <input type="checkbox" checked={picked.includes(id)} onChange={() => toggle(id)} />
          {id}
        </label>
      ))}
    </fieldset>
  );
}

/** Names the mods that some results were played with. */
export function ModsUsed({ ruleset }: { ruleset: Ruleset }): JSX.Element | null {
  return ruleset.mods.length > 0 ? (
    <p class="mods-used">Played with mods: {modsOf(ruleset).join(', ')}.</p>
  ) : null;
}
