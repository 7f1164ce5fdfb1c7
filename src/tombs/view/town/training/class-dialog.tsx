import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Confirm, Dialog } from '../../../../ui/index.ts';
import { canWear, type Hero, type HeroClass, MIN_STAT, RETRAINING_COST, STATS } from '../../../rules/view.ts';
import { ClassShortfall, HeroClassCard } from '../../sheet/classes/class-card.tsx';
import { Entries } from '../../widgets/lists.tsx';
import { itemName, listed, rankOf, STAT_LABELS } from '../../wording.ts';
import type { BuildingDialogProps } from '../building-tabs.tsx';

export type HeroDialogProps = BuildingDialogProps & { readonly hero: Hero };

export function ClassDialog({ session, say, hero, onClose }: HeroDialogProps): JSX.Element {
  const { game } = session;
  const chosen = useSignal<HeroClass | undefined>(undefined);
  const wanted = chosen.value;
  const unfit = hero.items.filter(
    ({ worn, item }) =>
      wanted && worn && !canWear(game, { heroClass: wanted.name }, game.content.items.get(item)),
  );

  function retrain({ name, title }: HeroClass): void {
    if (session.send({ type: 'changeClass', hero: hero.id, heroClass: name }).ok)
      say(`${hero.name} is now a ${title}.`);
    onClose();
  }

  return (
    <Dialog title={`A new class for ${hero.name}`} wide onClose={onClose}>
      <p class="muted">
        {rankOf(game, hero)}, {hero.alignment}:{' '}
        {STATS.map((stat) => `${STAT_LABELS[stat]}\u00a0${hero.stats[stat]}`).join(', ')}
      </p>
      <div class="class-options">
        <Entries>
          {game.content.classes.all
            .filter(({ name }) => name !== hero.heroClass)
            .map((heroClass) => {
              const refusal = session.refusal({
                type: 'changeClass',
                hero: hero.id,
                heroClass: heroClass.name,
              });
              return (
                <HeroClassCard
                  key={heroClass.name}
                  session={session}
                  heroClass={heroClass}
                  actions={
                    <Button
                      label={`Become a ${heroClass.title}`}
                      disabledBecause={refusal}
                      onClick={() => (chosen.value = heroClass)}
                    />
                  }
                >
                  <ClassShortfall heroClass={heroClass} hero={hero} />
                </HeroClassCard>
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
