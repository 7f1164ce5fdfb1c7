import type { JSX } from 'preact';
import { experienceFor, type Hero, isDueLevel, MAX_LEVEL } from '../../rules/view.ts';
import type { Session } from '../session.ts';
import { Gauge } from '../widgets/lists.tsx';

/** How far a hero is from the next level. */
export function Experience({ session, hero }: { session: Session; hero: Hero }): JSX.Element {
  const { game } = session;
  const { level, experience } = hero;
  if (level >= MAX_LEVEL) return <p>There is no higher level.</p>;
  const [from, to] = [experienceFor(game, hero, level), experienceFor(game, hero, level + 1)];
  return (
    <p>
      <Gauge share={(experience - from) / (to - from)} />
      {isDueLevel(game, hero) ? (
        <span class="better">▲ A level is due: rest at the inn</span>
      ) : (
        `${(to - experience).toLocaleString('en')} experience to level ${level + 1}`
      )}
    </p>
  );
}
