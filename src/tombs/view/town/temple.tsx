import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../../../ui/index.ts';
import type { Hero, Pile } from '../../rules/view.ts';
import { cureFee, describeTile, fetchFee, patientsOf, revivalFee, revivalOdds } from '../../rules/view.ts';
import { outcomeText } from '../sheet/outcome-text.ts';
import { attemptOn, Revival, type RevivalAttempt } from '../sheet/revival.tsx';
import { CommandButton } from '../widgets/command-button.tsx';
import { Entries, Entry, HeroEntry, ItemEntry } from '../widgets/lists.tsx';
import { counted, goldText, itemName, namesOf } from '../wording.ts';
import { type BuildingProps, BuildingTabs } from './building-tabs.tsx';
import { withPreposition } from './whereabouts.ts';

export function Temple(props: BuildingProps): JSX.Element {
  const { game } = props.session;
  const lost = game.piles.all().filter(({ bodies }) => bodies.length > 0);
  return (
    <BuildingTabs
      tabs={[
        { id: 'temple-altar', label: 'Altar', badge: patientsOf(game).length, content: <Altar {...props} /> },
        {
          id: 'temple-lost',
          label: 'The lost',
          badge: lost.length,
          content: <Lost {...props} lost={lost} />,
        },
        {
          id: 'temple-items',
          label: 'Equipment',
          badge: game.town.templeItems.length,
          content: <KeptItems {...props} />,
        },
      ]}
    />
  );
}

function Altar({ session, say }: BuildingProps): JSX.Element {
  const { game } = session;
  const attempt = useSignal<RevivalAttempt | undefined>(undefined);

  function actionFor(hero: Hero): JSX.Element {
    const { id, name } = hero;
    if (hero.life === 'alive')
      return (
        <CommandButton
          session={session}
          kind="primary"
          label={`Cure ${name}`}
          command={{ type: 'cure', hero: id }}
          onDone={(events) => say(outcomeText(game, events))}
        />
      );
    const command = { type: 'revive', hero: id } as const;
    return (
      <Button
        kind="primary"
        label={`Revive ${name}`}
        disabledBecause={session.refusal(command)}
        onClick={() => (attempt.value = attemptOn(game, hero, command, goldText(revivalFee(hero))))}
      />
    );
  }

  return (
    <>
      <p class="muted">
        A cure always works. A revival can fail: one failure leaves ashes, and a second leaves nothing.
      </p>
      <div class="altar">
        <Entries empty="Nobody needs the priests. The dead are brought here when a party comes home.">
          {patientsOf(game).map((hero) => (
            <HeroEntry key={hero.id} session={session} hero={hero} size={112} actions={actionFor(hero)}>
              {hero.fall && (
                <p class="flavour">
                  Fell {hero.fall.how}, {withPreposition(hero.fall.where)}.
                </p>
              )}
              <p class="price">
                {hero.life === 'alive'
                  ? goldText(cureFee(hero))
                  : `${goldText(revivalFee(hero))} · ${revivalOdds(hero)}% to succeed`}
              </p>
            </HeroEntry>
          ))}
        </Entries>
      </div>
      {attempt.value && (
        <Revival session={session} attempt={attempt.value} onClose={() => (attempt.value = undefined)} />
      )}
    </>
  );
}

function Lost({ session, say, lost }: BuildingProps & { lost: readonly Pile[] }): JSX.Element {
  const { game } = session;
  return (
    <>
      <p class="muted">
        The Temple brings back a lost party and its purse, for a fee. Reviving costs more. Another party can
        fetch them for nothing.
      </p>
      <Entries empty="Nobody lies lost below. Come here if a whole party falls.">
        {lost.map((remains) => (
          <Entry
            key={remains.id}
            title={namesOf(game.heroesOf(remains.bodies))}
            actions={
              <CommandButton
                session={session}
                kind="primary"
                label="Fetch them"
                command={{ type: 'fetchRemains', remains: remains.id }}
                onDone={(events) => say(outcomeText(game, events))}
              />
            }
          >
            <p class="muted">
              On {describeTile(game, remains.dungeon, remains.tile)}, with {goldText(remains.gold)}.
            </p>
            <p class="price">Fee: {goldText(fetchFee(game, remains))}</p>
          </Entry>
        ))}
      </Entries>
    </>
  );
}

function KeptItems({ session, say }: BuildingProps): JSX.Element {
  const { game } = session;
  function reportTaking(): void {
    const left = game.town.templeItems.length;
    say(
      left > 0 ? `The packs are full. The Temple keeps ${counted(left, 'item')}.` : 'The party takes it all.',
    );
  }
  return (
    <>
      <div class="lead">
        <p class="muted">The equipment of the gone waits here, for as long as it takes.</p>
        <CommandButton
          session={session}
          label="Take all"
          command={{ type: 'retrieve' }}
          onDone={reportTaking}
        />
      </div>
      <Entries empty="The shelves are empty. There is nothing to collect until someone is gone.">
        {game.town.templeItems.map((belonging) => {
          const { uid } = belonging;
          const bearer = (): string | undefined =>
            game.members.find(({ items }) => items.some((item) => item.uid === uid))?.name;
          return (
            <ItemEntry
              key={uid}
              session={session}
              belonging={belonging}
              actions={
                <CommandButton
                  session={session}
                  label="Take"
                  command={{ type: 'retrieve', uid }}
                  onDone={() => say(`${bearer()} takes the ${itemName(game, belonging)}.`)}
                />
              }
            />
          );
        })}
      </Entries>
    </>
  );
}
