import type { JSX } from 'preact';
import type { Hero } from '../rules/view.ts';
import { aimedOrderText } from './dungeon/battle/orders.ts';
import type { PartyProps } from './dungeon/party-controls.ts';
import { HeroCard } from './widgets/hero-card.tsx';

export function PartyBar({ controls, onInspect }: PartyProps): JSX.Element {
  const { session, eventPlayer, picker } = controls;
  const { game } = session;
  const playing = eventPlayer.playing.value;
  const current = controls.isBusy ? undefined : picker.hero;

  /** In a battle, a card selects that hero for an order. Pressed again, it opens their sheet. */
  function choose(hero: Hero): void {
    if (controls.isFighting) controls.interrupt();
    else if (hero !== current && picker.able.includes(hero)) picker.select(hero);
    else onInspect(hero.id);
  }

  return (
    <section class="party-bar" aria-label="The party">
      {(playing?.map(({ hero }) => hero) ?? game.members).map((hero, i) => (
        <HeroCard
          key={hero.id}
          session={session}
          hero={hero}
          shown={playing?.[i]}
          note={playing ? undefined : (aimedOrderText(game, hero) ?? (hero.hidden ? 'Hidden' : undefined))}
          selected={current ? hero === current : undefined}
          onClick={() => choose(hero)}
        />
      ))}
    </section>
  );
}
