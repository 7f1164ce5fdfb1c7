import type { JSX } from 'preact';
import type { Ruleset } from '../../../../engine/index.ts';
import { Button, Dialog } from '../../../../ui/index.ts';
import { ARENAS, type Arena, RANKED_ARENAS } from '../../../index.ts';
import { ArenaPicture } from '../../arena-editor/arena-picture.tsx';
import { useOwnArenas } from '../../arena-editor/index.ts';

export interface ArenaChoiceProps {
  readonly ruleset: Ruleset;
  readonly chosen: readonly Arena[];
  readonly onChoose: (arenas: readonly Arena[]) => void;
  readonly onClose: () => void;
}

/** An arena may have been read afresh from storage, so it is known by its contents. */
const keyOf = (arena: Arena): string => JSON.stringify(arena);
const RANKED = new Set(RANKED_ARENAS.map(keyOf));

export function ArenaChoice({ ruleset, chosen, onChoose, onClose }: ArenaChoiceProps): JSX.Element {
  // One that was chosen and has since been deleted stays on offer, so that it can be unticked.
  const offered = new Map(
    [...ruleset.content(ARENAS), ...useOwnArenas(), ...chosen].map((arena) => [keyOf(arena), arena]),
  );
  const ticked = new Set(chosen.map(keyOf));

  function toggle(key: string): void {
    if (!ticked.delete(key)) ticked.add(key);
    onChoose([...offered].filter(([each]) => ticked.has(each)).map(([, arena]) => arena));
  }

  return (
    <Dialog title="Choose the arenas" wide onClose={onClose}>
      <p class="muted">
        Every pair plays twice on each, once from each side. The ranked arenas are the fairest.
      </p>
      <ul class="arena-choice">
        {[...offered].map(([key, arena]) => (
          <li key={key}>
            <label title={arena.description} data-checked={ticked.has(key)}>
              <ArenaPicture arena={arena} />
              <span class="check">
                <input type="checkbox" checked={ticked.has(key)} onChange={() => toggle(key)} />
                <bdi>{arena.name}</bdi> {RANKED.has(key) && <small class="muted">ranked</small>}
              </span>
            </label>
          </li>
        ))}
      </ul>
      <div class="dialog-actions">
        <Button label="Only the ranked ones" onClick={() => onChoose(RANKED_ARENAS)} />
        <Button label="Done" kind="primary" onClick={onClose} />
      </div>
    </Dialog>
  );
}
