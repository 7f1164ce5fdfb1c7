import type { JSX } from 'preact';
import type { Hero } from '../../../rules/view.ts';
import { PARTY_SIZE, questsDone, ROSTER_SIZE, ROW_SIZE, whereaboutsOf } from '../../../rules/view.ts';
import { CommandButton } from '../../widgets/command-button.tsx';
import { Entries, HeroEntry } from '../../widgets/lists.tsx';
import { MoveButton } from '../../widgets/move-button.tsx';
import { type BuildingProps, BuildingTabs } from '../building-tabs.tsx';
import { describeWhereabouts } from '../whereabouts.ts';
import { QuestBoard } from './quest-board.tsx';

export function Tavern(props: BuildingProps): JSX.Element {
  const { game } = props.session;
  return (
    <BuildingTabs
      usual={game.members.length < PARTY_SIZE ? 'tavern-party' : 'tavern-quests'}
      tabs={[
        { id: 'tavern-party', label: 'Party', content: <PartyTab {...props} /> },
        {
          id: 'tavern-quests',
          label: 'Quest board',
          badge: questsDone(game).length,
          content: <QuestBoard {...props} />,
        },
      ]}
    />
  );
}

function PartyTab({ session, say }: BuildingProps): JSX.Element {
  const { game } = session;
  const { members } = game;
  const away = (hero: Hero): number => Number(whereaboutsOf(game, hero) !== 'inn');
  const others = game.heroes
    .all()
    .filter(({ id }) => !game.party.members.includes(id))
    .sort((a, b) => away(a) - away(b));
  return (
    <>
      <div class="lead">
        <p class="muted">The first three stand in front. The back row needs reach, missiles or spells.</p>
        <CommandButton
          session={session}
          kind="primary"
          label={members.length === 0 ? 'Recruit a party' : 'Fill the party with recruits'}
          command={{ type: 'recruitParty' }}
          onDone={() => say('The recruits finish their drinks, and fall in. They cost nothing.')}
        />
      </div>
      {/* One list for both rows, so that a button keeps the focus as its hero changes row. */}
      <ol class="entries line-up" aria-label="The party, from the front">
        {members.map((hero, place) => (
          <HeroEntry
            key={hero.id}
            session={session}
            hero={hero}
            actions={
              <>
                <span class="tag">{place < ROW_SIZE ? 'Front' : 'Back'} row</span>
                <MoveButton session={session} hero={hero} by={-1} label="Up" />
                <MoveButton session={session} hero={hero} by={1} label="Down" />
                <CommandButton
                  session={session}
                  label="Leave"
                  command={{ type: 'leave', hero: hero.id }}
                  onDone={() => say(`${hero.name} goes to the inn.`)}
                />
              </>
            }
          />
        ))}
        {Array.from({ length: PARTY_SIZE - members.length }, (_, i) => members.length + i).map((place) => (
          <li key={`empty-${place}`} class="nothing">
            An empty place in the {place < ROW_SIZE ? 'front' : 'back'} row
          </li>
        ))}
      </ol>
      <h3 class="heading">
        The rest of the roster
        <small>
          {game.heroes.all().length} of {ROSTER_SIZE} in all
        </small>
      </h3>
      <Entries empty="Nobody else is on the roster. Create someone at the training grounds.">
        {others.map((hero) => (
          <HeroEntry
            key={hero.id}
            session={session}
            hero={hero}
            actions={
              <CommandButton
                session={session}
                label="Join"
                command={{ type: 'join', hero: hero.id }}
                onDone={() => say(`${hero.name} joins the party.`)}
              />
            }
          >
            <p>{describeWhereabouts(game, hero)}</p>
          </HeroEntry>
        ))}
      </Entries>
    </>
  );
}
