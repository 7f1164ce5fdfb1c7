import type { JSX } from 'preact';
import { Button, Dialog } from '../../../../ui/index.ts';
import { ARENAS, type Arena, MELEE_ARENAS, RANKED_ARENAS, spawnsProblem } from '../../../index.ts';
import { ArenaPicture } from '../../arena-editor/arena-picture.tsx';
import { useOwnArenas } from '../../arena-editor/index.ts';
import type { Classroom } from '../state/classroom.ts';
import { SeedChoice, StartsChoice } from './tournament-options.tsx';

export interface ArenaChoiceProps {
  readonly classroom: Classroom;
  readonly onClose: () => void;
}

/** An arena may have been read afresh from storage, so it is known by its contents. */
const keyOf = (arena: Arena): string => JSON.stringify(arena);

export function ArenaChoice({ classroom, onClose }: ArenaChoiceProps): JSX.Element {
  const { ruleset } = classroom.classEntries.list.value;
  const { arenas: chosen, melee } = classroom.rules.value;
  const onChoose = (arenas: readonly Arena[]): void => classroom.chooseArenas(arenas);
  const ranked = new Set(melee ? [] : RANKED_ARENAS.map(keyOf));
  const fitting = [...ruleset.content(ARENAS), ...useOwnArenas()].filter(
    (arena) => !melee || !spawnsProblem(arena, melee),
  );
  // One that was chosen and has since been deleted stays on offer, so that it can be unticked.
  const offered = new Map([...fitting, ...chosen].map((arena) => [keyOf(arena), arena]));
  const ticked = new Set(chosen.map(keyOf));

  function toggle(key: string): void {
    if (!ticked.delete(key)) ticked.add(key);
    onChoose([...offered].filter(([each]) => ticked.has(each)).map(([, arena]) => arena));
  }

  return (
    <Dialog title="Choose the arenas" wide onClose={onClose}>
      <p class="muted">
        {melee
          ? `These have spawns for ${melee} tanks. Everyone plays equally often on each.`
          : 'Every two entries play each start pair from both sides. The ranked arenas are the fairest.'}
      </p>
      <div class="arena-options">
        <StartsChoice classroom={classroom} />
        <SeedChoice classroom={classroom} />
      </div>
      <ul class="arena-choice">
        {[...offered].map(([key, arena]) => (
          <li key={key}>
            <label title={arena.description} data-checked={ticked.has(key)}>
              <ArenaPicture arena={arena} shows={melee ? 'spawns' : 'duel'} />
              <span class="check">
                <input type="checkbox" checked={ticked.has(key)} onChange={() => toggle(key)} />
                <bdi>{arena.name}</bdi> {ranked.has(key) && <small class="muted">ranked</small>}
              </span>
            </label>
          </li>
        ))}
      </ul>
      <div class="dialog-actions">
        <Button
          label={melee ? 'Only the usual ones' : 'Only the ranked ones'}
          onClick={() => onChoose(melee ? MELEE_ARENAS : RANKED_ARENAS)}
        />
        <Button label="Done" kind="primary" onClick={onClose} />
      </div>
    </Dialog>
  );
}
