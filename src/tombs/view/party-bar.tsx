import type { JSX } from 'preact';
import type { Hero } from '../rules/state/components.ts';
import type { Helm } from './dungeon/helm.ts';
import { aimedOrderText } from './dungeon/orders.ts';
import { HeroCard } from './widgets/hero-card.tsx';

export function PartyBar({
  helm,
  onInspect,
}: {
  helm: Helm;
  onInspect: (hero: number) => void;
}): JSX.Element {
  const { session, director, desk } = helm;
  const { game } = session;
  const playing = director.playing.value;
  const current = helm.isBusy ? undefined : desk.hero;

  /** In a battle, a card turns to that hero for an order. Pressed again, it opens their sheet. */
  function choose(hero: Hero): void {
    if (helm.isFighting) helm.interrupt();
    else if (hero !== current && desk.able.includes(hero)) desk.turnTo(hero);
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
