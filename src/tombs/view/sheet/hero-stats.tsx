import type { JSX } from 'preact';
import type { Hero } from '../../rules/view.ts';
import {
  accuracyOf,
  armourOf,
  attackPowerOf,
  damageRange,
  potencyOf,
  STATS,
  statOf,
  swingsOf,
} from '../../rules/view.ts';
import type { Session } from '../session.ts';
import { capitalised, counted, signed } from '../wording.ts';
import { protectionsOf } from './classes/class-facts.ts';
import { Experience } from './experience.tsx';

/** A hero's stats and combat numbers, with what equipment adds. */
export function HeroStats({ session, hero }: { session: Session; hero: Hero }): JSX.Element {
  const { game } = session;
  const combatNumbers = {
    Armour: armourOf(game, hero),
    Accuracy: accuracyOf(game, hero),
    'Attack power': attackPowerOf(game, hero),
    Damage: damageRange(game, hero)?.join('–') ?? 'fists',
    Swings: swingsOf(game, hero),
    'Spell power': hero.spells.length > 0 ? `${signed(potencyOf(game, hero))}%` : '–',
  };
  const protections = protectionsOf(game, hero);
  return (
    <div class="stack">
      <dl class="hero-stats">
        {STATS.map((stat) => {
          const total = statOf(game, hero, stat);
          const change = total - hero.stats[stat];
          return (
            <div key={stat}>
              <dt>{capitalised(stat)}</dt>
              <dd>
                {total}{' '}
                {change !== 0 && <small class={change > 0 ? 'better' : 'worse'}>{signed(change)} gear</small>}
              </dd>
            </div>
          );
        })}
      </dl>
      <dl class="hero-stats">
        {Object.entries(combatNumbers).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {protections.length > 0 && (
        <p class="changes">
          {protections.map(({ text, isGood }) => (
            <span key={text} class={isGood ? 'tag better' : 'tag worse'}>
              {text}{' '}
            </span>
          ))}
        </p>
      )}
      <Experience session={session} hero={hero} />
      <p class="muted">
        {hero.experience.toLocaleString('en')} experience · {counted(hero.battles, 'battle')} · {hero.kills}{' '}
        slain
        {hero.deepest > 0 && ` · down to level\u00a0${hero.deepest}`}
      </p>
    </div>
  );
}
