import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Dialog } from '../../../../ui/index.ts';
import { isInTown, levelsAddedBy, MAX_TIER } from '../../../rules/view.ts';
import { outcomeText } from '../../sheet/outcome-text.ts';
import { Choices } from '../../widgets/choices.tsx';
import { CommandButton } from '../../widgets/command-button.tsx';
import { SeedField } from '../../widgets/text-field.tsx';
import { counted, listed, namesOf } from '../../wording.ts';
import type { BuildingDialogProps } from '../building-tabs.tsx';
import { levelsFor } from './difficulty.ts';

const TIERS = Array.from({ length: MAX_TIER }, (_, i) => i + 1);
/** More dungeons than this are counted, but not named. */
const MOST_NAMED = 6;

export function AddDungeonDialog({ session, say, onClose }: BuildingDialogProps): JSX.Element {
  const tier = useSignal(1);
  const seed = useSignal('');
  const command = { type: 'addDungeon', tier: tier.value, seed: seed.value } as const;

  function submit(event: Event): void {
    event.preventDefault();
    const reply = session.send(command);
    if (!reply.ok) return;
    say(outcomeText(session.game, reply.events));
    onClose();
  }

  return (
    <Dialog title="Add dungeon" onClose={onClose}>
      <form onSubmit={submit}>
        <Choices
          legend="Difficulty"
          options={TIERS}
          chosen={tier.value}
          labelOf={(each) => `Tier ${each}`}
          onChoose={(each) => (tier.value = each)}
        />
        <p class="muted" aria-live="polite">
          For heroes of level {levelsFor(tier.value)}, from its entrance to its end.{' '}
          {tier.value === 1
            ? 'The first three dungeons are of this tier.'
            : `Every monster has ${levelsAddedBy(tier.value)} more levels, and the rewards are richer.`}
        </p>
        <SeedField value={seed.value} onInput={(typed) => (seed.value = typed)} />
        <div class="dialog-actions">
          <Button label="Cancel" onClick={onClose} />
          <Button label="Add" kind="primary" disabledBecause={session.refusal(command)} />
        </div>
      </form>
    </Dialog>
  );
}

export function RegenerateDialog({ session, say, onClose }: BuildingDialogProps): JSX.Element {
  const { game } = session;
  const names = game.dungeons.map(({ id }) => game.nameOf(id));
  const below = game.heroes.all().filter((hero) => !isInTown(game, hero));
  const taken = game.town.quests.filter((quest) => quest.taken).length;

  function finish(): void {
    say('The ground shifts. Every dungeon is new.');
    onClose();
  }

  return (
    <Dialog title="Regenerate dungeons?" onClose={onClose}>
      <ul class="effects">
        <li>
          All {names.length} dungeons{names.length <= MOST_NAMED && ` (${listed(names)})`} are replaced by new
          ones of the same tiers.
        </li>
        <li>All progress in them goes: automaps, notes, keys, shortcuts and conquests.</li>
        <li>Every quest goes{taken > 0 && `, with the ${counted(taken, 'quest')} that you have taken`}.</li>
        <li>
          Anyone still inside{below.length > 0 && ` (${namesOf(below)})`} returns to town: the living to the
          inn, the dead to the Temple. Their gold joins the purse, and items left lying go to the Temple.
        </li>
        <li>The roster, its equipment and gold, the bank and the hall stay.</li>
        <li class="worse">
          The old dungeons cannot be retrieved: the manual save and the recovery copies go too
          {session.hasOriginals && ', and so do the originals kept with mods'}.
        </li>
      </ul>
      <div class="dialog-actions">
        <Button label="Cancel" onClick={onClose} />
        <CommandButton
          session={session}
          label="Regenerate"
          kind="danger"
          command={{ type: 'regenerate' }}
          onDone={finish}
        />
      </div>
    </Dialog>
  );
}
