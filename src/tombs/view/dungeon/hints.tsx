import type { JSX } from 'preact';
import type { Game, Hero } from '../../rules/view.ts';
import {
  encounterOdds,
  isDueLevel,
  isPoisoned,
  isSurprised,
  livingMonsters,
  SCHOOLS,
  surroundingsOf,
} from '../../rules/view.ts';
import type { Session } from '../session.ts';
import { Hint, isHintDue } from '../widgets/hint.tsx';
import { type Action, keyName } from './input/bindings.ts';

interface HintRule {
  readonly id: string;
  readonly when: (game: Game) => boolean;
  /** `[heal]` stands for that action's key. */
  readonly text: string;
}

const FIRST_STEPS = 6;

const exploring =
  (holds: HintRule['when']): HintRule['when'] =>
  (game) =>
    game.scene.mode === 'exploring' && holds(game);
const someone = (is: (hero: Hero, game: Game) => boolean): HintRule['when'] =>
  exploring((game) => game.members.some((hero) => is(hero, game)));

function isOutOfSlots({ spells, slots }: Hero): boolean {
  return spells.length > 0 && SCHOOLS.every((school) => slots[school].every((left) => left === 0));
}

/** The most pressing first. */
const HINTS: readonly HintRule[] = [
  {
    id: 'wind-up',
    when: (game) => livingMonsters(game).some(({ readied }) => readied),
    text: 'A monster is winding up, and strikes hard on its next turn. Defend[search] halves the harm. Sleep, fear or a kill stops it.',
  },
  {
    id: 'battle',
    when: (game) => game.battle !== undefined && !isSurprised(game),
    text: 'Fight[use] sends everyone in. To cast first, pick a hero’s card, or go to the spells[camp]. Auto[auto] fights on until something needs you.',
  },
  {
    id: 'chest',
    when: ({ scene }) => scene.mode === 'event' && scene.prompt.kind === 'chest',
    text: 'Chests are often trapped. Inspect first: it costs nothing. What you find is unknown until it is identified, which the market can do.',
  },
  {
    id: 'death',
    when: someone(({ life }) => life !== 'alive'),
    text: 'The Temple can raise the dead, for a fee. Get the body back to town: the priests take it from there.',
  },
  {
    id: 'poison',
    when: someone(isPoisoned),
    text: 'Poison bites as you walk, and can kill. Heal all[heal] cures it if anyone has the means. So does reaching town.',
  },
  {
    id: 'hurt',
    when: someone(({ life, hp, maxHp }) => life === 'alive' && hp < maxHp * 0.6),
    text: 'Wounds do not mend by themselves. Heal all[heal] spends the cheapest spells that will do.',
  },
  {
    id: 'slots',
    when: someone(isOutOfSlots),
    text: 'A caster is out of spell slots. Only a night in town brings them back, and the stables are free.',
  },
  {
    id: 'level',
    when: someone((hero, game) => isDueLevel(game, hero)),
    text: 'A ▲ on a card means that a level is due. Sleep at the inn to gain it.',
  },
  {
    id: 'lock',
    when: exploring((game) => {
      const { face, party } = surroundingsOf(game);
      return face(party, party.direction) === 'locked';
    }),
    text: 'A locked door. Its key or lever is somewhere that you can already reach, and it then opens for good.',
  },
  {
    id: 'stairs',
    when: exploring((game) => surroundingsOf(game).prop(game.place) === 'stairs-down'),
    text: 'Each level down is harder, and pays better. Go when the battles here have become easy.',
  },
  {
    id: 'moving',
    when: exploring(({ party, progress }) => progress.trips <= 1 && party.steps < FIRST_STEPS),
    text: 'Step forward[forward], and turn left[turnLeft] or right[turnRight]. Walk into a door to open it.',
  },
  {
    id: 'danger',
    when: exploring(({ party }) => encounterOdds(party.danger) > 0),
    text: 'The gauge at the top left fills with each step. The fuller it is, the likelier a battle. Turning is free.',
  },
  {
    id: 'explore',
    when: exploring(({ progress }) => !progress.hardcore && progress.battles > 0),
    text: 'Explore[auto] walks for you, and stops for danger. Home[retreat] takes the shortest way out.',
  },
];

/** The first unread hint that applies now. */
export function DungeonHint({ session: { game } }: { session: Session }): JSX.Element | null {
  const hint = HINTS.find(({ id, when }) => isHintDue(id) && when(game));
  if (!hint) return null;
  return (
    <Hint id={hint.id}>
      {hint.text
        .split(/\[(\w+)\]/)
        .map((part, i) => (i % 2 ? <kbd key={part}>{keyName(part as Action)}</kbd> : part))}
    </Hint>
  );
}
