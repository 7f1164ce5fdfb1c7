import type { JSX } from 'preact';
import { fullSlots, type Hero, isDueLevel, SCHOOLS } from '../../rules/view.ts';
import { lookOf, Portrait, stateOf } from '../art/index.ts';
import type { Session } from '../session.ts';
import { boonsOf, isBadlyHurt } from './vitals.ts';

/** A hero's statuses, or "dead" or "ashes". */
export function ailmentsOf({ life, statuses }: Pick<Hero, 'life' | 'statuses'>): string {
  return life === 'alive' ? statuses.join(', ') : life;
}

export interface HeroCardProps {
  readonly session: Session;
  readonly hero: Hero;
  /** Shown instead of the hero's own values while a round is played back. */
  readonly shown?: Pick<Hero, 'hp' | 'life' | 'statuses'>;
  /** A line below the HP, such as this round's order. */
  readonly note?: string;
  readonly selected?: boolean;
  readonly onClick: () => void;
}

/** Portrait, HP, status and spell slots. */
export function HeroCard({
  session,
  hero,
  shown = hero,
  note,
  selected,
  onClick,
}: HeroCardProps): JSX.Element {
  const { game } = session;
  const share = shown.hp / hero.maxHp;
  const ailments = ailmentsOf(shown);
  const schools = SCHOOLS.filter((school) => fullSlots(game, hero, school)[0] > 0);
  const boons = shown === hero && hero.life === 'alive' ? boonsOf(hero) : [];
  return (
    <button type="button" class={`hero-card hero-${shown.life}`} aria-pressed={selected} onClick={onClick}>
      <Portrait look={{ ...lookOf(game, hero), state: stateOf(game, shown, share) }} size={46} />
      <span
        class="hero-name"
        title={`${hero.name}, ${game.content.classes.get(hero.heroClass).title} ${hero.level}`}
      >
        <strong translate={false}>{hero.name}</strong>{' '}
        <span>
          {game.content.classes.get(hero.heroClass).title} {hero.level}
          {shown === hero && hero.life === 'alive' && isDueLevel(game, hero) && (
            <b title="A level is due at the inn"> ▲</b>
          )}
        </span>
      </span>
      <span
        class={`hero-hp${isBadlyHurt({ life: shown.life, hp: shown.hp, maxHp: hero.maxHp }) ? ' hero-low' : ''}`}
        style={{ '--share': share }}
      >
        {shown.hp}/{hero.maxHp} HP {ailments && <em>{ailments}</em>}
      </span>
      <span class="hero-notes" style={{ '--lines': Math.max(1, schools.length) }}>
        {note ? (
          <span class="hero-order" title={note}>
            {note}
          </span>
        ) : (
          schools.map((school) => (
            <span key={school} class={`hero-slots slots-${school}`} title={`${school} spell slots, by level`}>
              {hero.slots[school].join('/')}
            </span>
          ))
        )}
      </span>
      {boons.length > 0 && (
        <span class="hero-boons" title={boons.join(', ')}>
          {boons.join(', ')}
        </span>
      )}
    </button>
  );
}
