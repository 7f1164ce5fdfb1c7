import type { JSX } from 'preact';
import { isDueLevel } from '../../rules/heroes/growth.ts';
import { fullSlots } from '../../rules/heroes/magic.ts';
import { SCHOOLS } from '../../rules/lore/basics.ts';
import type { Look } from '../../rules/sights.ts';
import type { Hero } from '../../rules/state/components.ts';
import type { Game } from '../../rules/state/game.ts';
import { PORTRAIT_FIGURES, Portrait } from '../art/index.ts';
import type { Session } from '../state/session.ts';

/** The faces that suit each class. A class that a mod adds has them all. */
const FACES: Readonly<Record<string, readonly string[]>> = {
  fighter: ['dwarf-helmet', 'viking-head', 'barbute', 'barbarian', 'elf-helmet', 'dwarf-face'],
  mage: ['wizard-face', 'witch-face', 'warlock-hood', 'woman-elf-face', 'female-vampire'],
  priest: ['monk-face', 'nun-face', 'dwarf-face', 'wisdom', 'cowled'],
  thief: ['hood', 'bandana', 'bad-gnome', 'cowled', 'bandit'],
  bishop: ['wisdom', 'cleopatra', 'monk-face', 'nun-face', 'warlock-hood'],
  samurai: ['samurai-helmet', 'bandana', 'elf-helmet'],
  lord: ['visored-helm', 'warlord-helmet', 'barbute', 'cleopatra'],
  ninja: ['ninja-head', 'cowled', 'hood'],
};

export function lookOf({ lore }: Game, { calling, portrait }: Pick<Hero, 'calling' | 'portrait'>): Look {
  const faces = FACES[calling] ?? PORTRAIT_FIGURES;
  return {
    figure: faces[portrait % faces.length],
    tint: lore.callings.get(calling).tint,
    size: 1,
  };
}

/** What ails a hero, or nothing. */
export function ailmentsOf({ life, statuses }: Pick<Hero, 'life' | 'statuses'>): string {
  return life === 'alive' ? statuses.join(', ') : life;
}

export interface HeroCardProps {
  readonly session: Session;
  readonly hero: Hero;
  /** Stands in for the hero's own, while a battle is being shown blow by blow. */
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
  return (
    <button type="button" class={`hero-card hero-${shown.life}`} aria-pressed={selected} onClick={onClick}>
      <Portrait look={lookOf(game, hero)} size={46} />
      <span class="hero-name">
        <strong>{hero.name}</strong>{' '}
        <span>
          {game.lore.callings.get(hero.calling).title} {hero.level}
          {shown === hero && hero.life === 'alive' && isDueLevel(game, hero) && (
            <b title="A level is due at the inn"> ▲</b>
          )}
        </span>
      </span>
      <span class={`hero-hp${share <= 0.3 ? ' hero-low' : ''}`} style={{ '--share': share }}>
        {shown.hp}/{hero.maxHp} HP {ailments && <em>{ailments}</em>}
      </span>
      <span class="hero-notes">
        {note ? (
          <span class="hero-order">{note}</span>
        ) : (
          schools.map((school) => (
            <span key={school} class={`hero-slots slots-${school}`} title={`${school} spell slots, by level`}>
              {hero.slots[school].join('/')}
            </span>
          ))
        )}
      </span>
    </button>
  );
}
