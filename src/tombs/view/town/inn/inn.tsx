import type { JSX } from 'preact';
import { healingIn, priceOfRoom, ROOMS, type Room, standing } from '../../../rules/view.ts';
import { Experience } from '../../sheet/experience.tsx';
import { outcomeText } from '../../sheet/outcome-text.ts';
import { CommandButton } from '../../widgets/command-button.tsx';
import { Entries, Entry, HeroEntry } from '../../widgets/lists.tsx';
import { capitalised, goldText } from '../../wording.ts';
import { type BuildingProps, BuildingTabs, NO_PARTY } from '../building-tabs.tsx';
import { ErrandButton } from '../square/errand-button.tsx';

/** Each is one third of `rooms.svg`. */
function RoomPicture({ room }: { room: Room }): JSX.Element {
  return <span class={`room-picture room-${room}`} />;
}

const COMFORTS: Readonly<Record<Room, string>> = {
  stables: 'Straw, and a horse that snores.',
  cots: 'A blanket each, and broth.',
  suite: 'Feather beds, a bath and a surgeon.',
};

export function Inn(props: BuildingProps): JSX.Element {
  const { session, say } = props;
  const { game } = session;

  function offer(room: Room): JSX.Element {
    const price = priceOfRoom(game, room);
    const { heals, rate } = ROOMS[room];
    const healed = standing(game).filter((hero) => healingIn(room, hero) > 0);
    const healing = healed.map((hero) => `${hero.name} +${healingIn(room, hero)}`).join(', ');
    function wake(): void {
      say(`The party wakes with every spell slot restored.${healing && ` HP: ${healing}.`}`);
    }
    return (
      <Entry
        key={room}
        icon={<RoomPicture room={room} />}
        title={capitalised(room)}
        tags={(price > 0 || rate === 0) && <span class="price">{price > 0 ? goldText(price) : 'Free'}</span>}
        actions={
          <CommandButton
            session={session}
            label={`Rest in the ${room}`}
            command={{ type: 'rest', room }}
            onDone={wake}
          />
        }
      >
        <p class="flavour">{COMFORTS[room]}</p>
        <p>
          {heals === 0
            ? 'No healing.'
            : `Heals by up to ${heals * 100}% of full HP, for ${goldText(rate)} a level.`}
        </p>
        {heals > 0 && (
          <p class={healing ? 'better' : 'muted'}>{healing || 'Nobody is hurt, so nobody pays.'}</p>
        )}
      </Entry>
    );
  }

  const content = (
    <>
      <div class="lead">
        <p class="muted">
          Any night restores spell slots, recharges items, and brings the levels that are due.
        </p>
        <CommandButton
          session={session}
          label="Heal with spells"
          command={{ type: 'healAll', potions: false }}
          onDone={(events) => say(outcomeText(game, events))}
        />
        <ErrandButton {...props} errand="rest" isPrimary />
      </div>
      <ul class="entries thirds rooms">{(Object.keys(ROOMS) as Room[]).map(offer)}</ul>
      <h3 class="heading">The next level</h3>
      <div class="thirds">
        <Entries empty={NO_PARTY}>
          {game.members.map((hero) => (
            <HeroEntry key={hero.id} session={session} hero={hero}>
              <Experience session={session} hero={hero} />
            </HeroEntry>
          ))}
        </Entries>
      </div>
    </>
  );
  return <BuildingTabs tabs={[{ id: 'inn-rooms', label: 'Rooms', content }]} />;
}
