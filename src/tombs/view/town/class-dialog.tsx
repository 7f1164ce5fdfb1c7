import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Confirm, Dialog } from '../../../ui/index.ts';
import { canWear } from '../../rules/heroes/belongings.ts';
import { MIN_STAT, STATS } from '../../rules/lore/basics.ts';
import type { Calling } from '../../rules/lore/callings.ts';
import type { Hero } from '../../rules/state/components.ts';
import { RETRAINING_COST } from '../../rules/town/training.ts';
import { CallingCard, Nearness } from '../sheet/calling-card.tsx';
import { Entries } from '../sheet/entries.tsx';
import { itemName, listed, rankOf, STAT_MARKS } from '../wording.ts';
import type { PlaceProps } from './counters.tsx';

export function ClassDialog({
  session,
  say,
  hero,
  onClose,
}: PlaceProps & { hero: Hero; onClose: () => void }): JSX.Element {
  const { game } = session;
  const chosen = useSignal<Calling | undefined>(undefined);
  const wanted = chosen.value;
  const unfit = hero.items.filter(
    ({ worn, item }) => wanted && worn && !canWear({ calling: wanted.name }, game.lore.items.get(item)),
  );

  function retrain({ name, title }: Calling): void {
    if (session.send({ type: 'changeClass', hero: hero.id, calling: name }).ok)
      say(`${hero.name} is now a ${title}.`);
    onClose();
  }

  return (
    <Dialog title={`A new class for ${hero.name}`} wide onClose={onClose}>
      <p class="muted">
        {rankOf(game, hero)}, {hero.alignment}:{' '}
        {STATS.map((stat) => `${STAT_MARKS[stat]}\u00a0${hero.stats[stat]}`).join(', ')}
      </p>
      <div class="prospectus">
        <Entries>
          {game.lore.callings.all
            .filter(({ name }) => name !== hero.calling)
            .map((calling) => {
              const refusal = session.refusal({ type: 'changeClass', hero: hero.id, calling: calling.name });
              return (
                <CallingCard
                  key={calling.name}
                  session={session}
                  calling={calling}
                  actions={
                    <Button
                      label={`Become a ${calling.title}`}
                      disabledBecause={refusal}
                      onClick={() => (chosen.value = calling)}
                    />
                  }
                >
                  <Nearness calling={calling} hero={hero} />
                </CallingCard>
              );
            })}
        </Entries>
      </div>
      {wanted && (
        <Confirm
          title={`Make ${hero.name} a ${wanted.title}?`}
          action="Change class"
          onConfirm={() => retrain(wanted)}
          onClose={() => (chosen.value = undefined)}
        >
          <bdi>{hero.name}</bdi> starts again at level 1 with no experience, and every stat falls by{' '}
          {RETRAINING_COST} (to no less than {MIN_STAT}). HP and known spells are kept, though spells that the
          new class has not reached have one slot each.{' '}
          {unfit.length > 0 &&
            `${listed(unfit.map((belonging) => itemName(game, belonging)))} will come off. `}
          This cannot be undone.
        </Confirm>
      )}
    </Dialog>
  );
}
