import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Dialog } from '../../../ui/index.ts';
import { standing } from '../../rules/heroes/condition.ts';
import { STATS } from '../../rules/lore/basics.ts';
import type { TombsEvent } from '../../rules/state/events.ts';
import { healingIn, priceOfRoom, ROOMS, type Room } from '../../rules/town/inn.ts';
import { Portrait } from '../art/index.ts';
import { Entries, Entry, HeroEntry } from '../sheet/entries.tsx';
import { Experience } from '../sheet/experience.tsx';
import { listed, signed } from '../sheet/wording.ts';
import type { Session } from '../state/session.ts';
import { Act } from '../widgets/act.tsx';
import { lookOf } from '../widgets/hero-card.tsx';
import { capitalised, goldText, spellName } from '../widgets/naming.ts';
import { Counters, NO_PARTY, type PlaceProps } from './counters.tsx';

type Levelled = Extract<TombsEvent, { type: 'levelled' }>;

const COMFORTS: Readonly<Record<Room, string>> = {
  stables: 'Straw, and a horse that snores.',
  cots: 'A blanket each, and broth.',
  suite: 'Feather beds, a bath and a surgeon.',
};

export function Inn({ session, say }: PlaceProps): JSX.Element {
  const { game } = session;
  const gains = useSignal<readonly Levelled[]>([]);

  function offer(room: Room): JSX.Element {
    const price = priceOfRoom(game, room);
    const { heals } = ROOMS[room];
    const healed = standing(game).filter((hero) => healingIn(room, hero) > 0);
    const healing = healed.map((hero) => `${hero.name} +${healingIn(room, hero)}`).join(', ');
    function wake(events: readonly TombsEvent[]): void {
      say(`The party wakes with every spell slot restored.${healing && ` HP: ${healing}.`}`);
      gains.value = events.filter((event) => event.type === 'levelled');
    }
    return (
      <Entry
        key={room}
        title={capitalised(room)}
        tags={<span class="price">{price > 0 ? goldText(price) : 'Free'}</span>}
        actions={
          <Act
            session={session}
            kind="primary"
            label={`Rest in the ${room}`}
            command={{ type: 'rest', room }}
            onDone={wake}
          />
        }
      >
        <p class="flavour">{COMFORTS[room]}</p>
        <p>{heals === 0 ? 'No healing.' : `Heals up to ${heals * 100}% of full HP.`}</p>
        {heals > 0 && (
          <p class={healing ? 'better' : 'muted'}>{healing || 'Nobody is hurt, so nobody pays.'}</p>
        )}
      </Entry>
    );
  }

  const content = (
    <>
      <p class="muted">Any night's rest restores spell slots, and brings the levels that are due.</p>
      <ul class="entries thirds">{(Object.keys(ROOMS) as Room[]).map(offer)}</ul>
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
      {gains.value.length > 0 && (
        <Gains session={session} gains={gains.value} onClose={() => (gains.value = [])} />
      )}
    </>
  );
  return <Counters counters={[{ id: 'inn-rooms', label: 'Rooms', content }]} />;
}

/** One entry for each hero, however many levels the night brought. */
function Gains({
  session,
  gains,
  onClose,
}: {
  session: Session;
  gains: readonly Levelled[];
  onClose: () => void;
}): JSX.Element {
  const { game } = session;
  const heroes = game.heroesOf([...new Set(gains.map(({ target }) => target.id))]);
  return (
    <Dialog title="Stronger by morning" wide={heroes.length > 2} onClose={onClose}>
      <ul class="entries gains">
        {heroes.map((hero) => {
          const own = gains.filter(({ target }) => target.id === hero.id);
          const total = (part: (gain: Levelled) => number): number =>
            own.reduce((sum, gain) => sum + part(gain), 0);
          const spells = own.flatMap((gain) => gain.spells).map((spell) => spellName(game, spell));
          return (
            <Entry
              key={hero.id}
              mark={<Portrait look={lookOf(game, hero)} size={64} />}
              title={`${hero.name} reaches level ${hero.level}`}
            >
              <p class="changes">
                <span class="better">+{total(({ hp }) => hp)} HP </span>
                {STATS.map((stat) => {
                  const change = total(({ stats }) => stats[stat] ?? 0);
                  return (
                    change !== 0 && (
                      <span key={stat} class={change > 0 ? 'better' : 'worse'}>
                        {signed(change)} {stat}{' '}
                      </span>
                    )
                  );
                })}
              </p>
              {spells.length > 0 && <p>Learns {listed(spells)}.</p>}
            </Entry>
          );
        })}
      </ul>
      <div class="dialog-actions">
        <Button label="Continue" kind="primary" onClick={onClose} />
      </div>
    </Dialog>
  );
}
