import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button, Dialog, markAncestors } from '../../../../ui/index.ts';
import type { Game, Hero, TombsEvent } from '../../../rules/view.ts';
import { asIf, barredFrom, featOf, STATS, trainedSwings } from '../../../rules/view.ts';
import { lookOf, Portrait } from '../../art/index.ts';
import type { Session } from '../../session.ts';
import { eliteClasses } from '../../sheet/classes/class-facts.ts';
import { describeFeat, describePower } from '../../sheet/describe-power.ts';
import { playTune } from '../../sheet/sounds.ts';
import { STAT_LABELS, signed, spellName } from '../../wording.ts';

export type Levelled = Extract<TombsEvent, { type: 'levelled' }>;

interface LevelUpProps {
  readonly session: Session;
  readonly gains: readonly Levelled[];
  readonly onClose: () => void;
}

/** One card for each hero, however many levels they gained. */
export function LevelUpDialog({ session, gains, onClose }: LevelUpProps): JSX.Element {
  const { game } = session;
  const heroes = game.heroesOf([...new Set(gains.map(({ target }) => target.id))]);
  useLayoutEffect(() => playTune('levelled'), []);
  return (
    <Dialog title="Stronger by morning" wide onClose={onClose}>
      <ul class="level-ups">
        {heroes.map((hero) => (
          <HeroGains
            key={hero.id}
            game={game}
            hero={hero}
            own={gains.filter(({ target }) => target.id === hero.id)}
          />
        ))}
      </ul>
      <div class="dialog-actions pinned" ref={markAncestors('pinned')}>
        <Button label="Continue" kind="primary" onClick={onClose} />
      </div>
    </Dialog>
  );
}

function HeroGains({ game, hero, own }: { game: Game; hero: Hero; own: readonly Levelled[] }): JSX.Element {
  const total = (part: (gain: Levelled) => number): number => own.reduce((sum, gain) => sum + part(gain), 0);
  const changes = STATS.map((stat) => [stat, total(({ stats }) => stats[stat] ?? 0)] as const);
  const stats = Object.fromEntries(changes.map(([stat, change]) => [stat, hero.stats[stat] - change]));
  const before = asIf(hero, { level: hero.level - own.length, stats: { ...hero.stats, ...stats } });
  const feat = featOf(game, before) ? undefined : featOf(game, hero);
  const swings = trainedSwings(game, hero);
  const unlocks = [
    ...(feat ? [[`Feat: ${feat.title}`, describeFeat(game, feat, hero)]] : []),
    ...(swings > trainedSwings(game, before) ? [['Another swing', `${swings} blows a round`]] : []),
    ...own
      .flatMap(({ spells }) => spells)
      .map((name) => [
        `Spell: ${spellName(game, name)}`,
        describePower(game, game.content.spells.get(name), { hero, means: 'cast' }),
      ]),
    ...eliteClasses(game)
      .filter(
        (heroClass) =>
          heroClass.name !== hero.heroClass && barredFrom(heroClass, before) && !barredFrom(heroClass, hero),
      )
      .map(({ title }) => [`Fit to be a ${title}`, 'Ask at the training grounds']),
  ];
  return (
    <li class="level-up" style={{ '--index': game.party.members.indexOf(hero.id) }}>
      <div class="level-up-head">
        <Portrait look={lookOf(game, hero)} size={64} />
        <div>
          <h3>
            <bdi>{hero.name}</bdi> <span>Level {hero.level}</span>
          </h3>
          <p class="changes">
            <strong class="better">+{total(({ hp }) => hp)} HP </strong>
            {changes
              .filter(([, change]) => change !== 0)
              .map(([stat, change]) => (
                <span key={stat} class={change > 0 ? 'better' : 'worse'}>
                  {signed(change)} {STAT_LABELS[stat]}{' '}
                </span>
              ))}
          </p>
        </div>
      </div>
      <ul>
        {unlocks.map(([title, text]) => (
          <li key={title} class="ability">
            <strong>{title}.</strong> <span class="muted">{text}</span>
          </li>
        ))}
      </ul>
    </li>
  );
}
