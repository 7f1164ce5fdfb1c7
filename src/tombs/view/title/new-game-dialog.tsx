import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Dialog } from '../../../ui/index.ts';
import { type Game, MAX_SEED_LENGTH, tidyText } from '../../rules/view.ts';
import { SeedField } from '../widgets/text-field.tsx';
import { counted, goldText } from '../wording.ts';

/** What a new or imported game would replace. */
export interface StoredGame {
  /** Missing if it cannot be read. */
  readonly game?: Game;
  /** How many originals are kept with it. */
  readonly originals: number;
}

type LossProps = StoredGame & { readonly accepted: boolean; readonly onAccept: (accepted: boolean) => void };

export const UNACCEPTED = 'Tick the box first.';

/** What replacing the stored game loses, and the box that says so. */
export function LossWarning({ game, originals, accepted, onAccept }: LossProps): JSX.Element {
  const gold =
    game &&
    [...game.parties.all(), ...game.piles.all()].reduce(
      (sum, holder) => sum + holder.gold,
      game.town.bankGold,
    );
  return (
    <div class="loss">
      <strong>This removes your present game for ever:</strong>
      <ul>
        <li>
          {game ? counted(game.heroes.all().length, 'character') : 'every character'}, and the hall of
          adventurers
        </li>
        <li>all their equipment, and {gold === undefined ? 'gold' : goldText(gold)}</li>
        <li>
          {game ? counted(game.dungeons.length, 'dungeon') : 'the dungeons'}, with every map and all progress
        </li>
        <li>{game?.progress.hardcore ? 'the autosave' : 'the autosave and the manual save'}</li>
        {originals > 0 && <li>{counted(originals, 'original')} kept from before a mod was dropped</li>}
      </ul>
      <label class="check">
        <input
          type="checkbox"
          checked={accepted}
          onChange={(event) => onAccept(event.currentTarget.checked)}
        />
        I understand that this cannot be undone
      </label>
    </div>
  );
}

export interface NewGameProps {
  readonly replaces?: StoredGame;
  readonly onBegin: (seed: string, hardcore: boolean) => void;
  readonly onClose: () => void;
}

export function NewGameDialog({ replaces, onBegin, onClose }: NewGameProps): JSX.Element {
  const form = useSignal({ seed: '', hardcore: false, accepted: !replaces });
  const change = (fields: Partial<typeof form.value>): void => {
    form.value = { ...form.value, ...fields };
  };
  const { seed, hardcore, accepted } = form.value;
  const tooLong =
    tidyText(seed).length > MAX_SEED_LENGTH
      ? `A seed may have ${MAX_SEED_LENGTH} characters at most.`
      : undefined;

  function submit(event: Event): void {
    event.preventDefault();
    onBegin(tidyText(seed) || crypto.getRandomValues(new Uint32Array(1))[0].toString(36), hardcore);
  }

  return (
    <Dialog title="New game" onClose={onClose}>
      <form onSubmit={submit}>
        <fieldset class="modes">
          <legend class="visually-hidden">Mode, for the life of this game</legend>
          <label class="check">
            <input
              type="radio"
              name="mode"
              autofocus
              checked={!hardcore}
              onChange={() => change({ hardcore: false })}
            />
            <span>
              <strong>Normal</strong> Saves often, and by hand too. The map is free.
            </span>
          </label>
          <label class="check">
            <input type="radio" name="mode" checked={hardcore} onChange={() => change({ hardcore: true })} />
            <span>
              <strong>Hardcore</strong> Saves only in town and on quitting. Three looks at the map a trip.
            </span>
          </label>
        </fieldset>
        <SeedField value={seed} onInput={(typed) => change({ seed: typed })} />
        {replaces && (
          <LossWarning {...replaces} accepted={accepted} onAccept={(now) => change({ accepted: now })} />
        )}
        <div class="dialog-actions">
          <Button label="Cancel" onClick={onClose} />
          <Button
            label={replaces ? 'Erase and begin' : 'Begin'}
            kind={replaces ? 'danger' : 'primary'}
            disabledBecause={accepted ? tooLong : UNACCEPTED}
          />
        </div>
      </form>
    </Dialog>
  );
}
