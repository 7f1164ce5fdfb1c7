// Classes, as the sheet and the training grounds show them.

import type { ComponentChildren, JSX } from 'preact';
import { markAncestors } from '../../../ui/index.ts';
import { best } from '../../rules/heroes/condition.ts';
import { featOf } from '../../rules/heroes/prowess.ts';
import type { Calling } from '../../rules/lore/callings.ts';
import type { Hero } from '../../rules/state/components.ts';
import { Portrait } from '../art/index.ts';
import type { Session } from '../state/session.ts';
import { lookOf } from '../widgets/hero-card.tsx';
import { counted, listed, STAT_MARKS, withSpellNames } from '../wording.ts';
import { describeFeat } from './describe-power.ts';
import { Entry, Gauge } from './entries.tsx';
import { eliteCallings, passivesOf, pointsShortOf, requirementsOf, shortfallOf } from './talents.ts';

interface CallingProps {
  readonly session: Session;
  readonly calling: Calling;
  /** One who is of this class already. */
  readonly member?: Hero;
}

interface HeroProps {
  readonly session: Session;
  readonly hero: Hero;
}

/** The gauge of nearness is empty at this many points short. */
const FAR_OFF = 24;

export function FeatLine({ session, calling: { feat }, member }: CallingProps): JSX.Element | null {
  const { game } = session;
  if (!feat) return null;
  const isLearnt = member && featOf(game, member);
  return (
    <p class="novelty">
      <strong>{feat.title}</strong>{' '}
      <span class="tag">once a battle{!isLearnt && `, from level ${feat.from}`}</span>
      <br />
      {withSpellNames(game, feat.description)}
      {isLearnt && <span class="muted"> {describeFeat(game, feat, member)}.</span>}
    </p>
  );
}

export function CallingCard(
  props: CallingProps & { actions?: ComponentChildren; children?: ComponentChildren },
): JSX.Element {
  const { session, calling, member, actions, children } = props;
  const look = lookOf(
    session.game,
    member ?? { race: 'human', calling: calling.name, portrait: calling.hitDie + calling.power },
  );
  return (
    <Entry
      mark={<Portrait look={look} size={46} />}
      title={calling.title}
      tags={<span class="tag">d{calling.hitDie} HP a level</span>}
      actions={actions}
    >
      {children ?? (!member && <p class="muted">Needs {requirementsOf(calling)}</p>)}
      <ul class="passives" ref={markAncestors('passives')}>
        {passivesOf(calling).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <FeatLine {...props} />
    </Entry>
  );
}

/** What stands between a hero and a class. */
export function Nearness({ calling, hero }: { calling: Calling; hero: Hero }): JSX.Element {
  if (!calling.alignments.includes(hero.alignment))
    return <p class="worse">Only for the {calling.alignments.join(' or ')}</p>;
  const lacks = shortfallOf(calling, hero).map(([stat, points]) => `${points}\u00a0${STAT_MARKS[stat]}`);
  return (
    <p class={lacks.length > 0 ? undefined : 'better'}>
      <Gauge share={1 - pointsShortOf(calling, hero) / FAR_OFF} />
      {lacks.length > 0 ? `Short by ${listed(lacks)}` : '✓ Qualifies'}
    </p>
  );
}

export function NearestElite({ session, hero }: HeroProps): JSX.Element | null {
  const open = eliteCallings(session.game).filter(
    ({ name, alignments }) => name !== hero.calling && alignments.includes(hero.alignment),
  );
  if (open.length === 0) return null;
  const ready = open.filter((calling) => pointsShortOf(calling, hero) === 0);
  if (ready.length > 0) return <p class="better">Qualifies as {listed(ready.map(({ title }) => title))}</p>;
  const nearest = best(open, (calling) => -pointsShortOf(calling, hero));
  return (
    <p class="muted">
      {counted(pointsShortOf(nearest, hero), 'point')} short of {nearest.title}
    </p>
  );
}

export function ClassPage({ session, hero }: HeroProps): JSX.Element {
  const { game } = session;
  return (
    <>
      <ul class="entries">
        <CallingCard session={session} calling={game.lore.callings.get(hero.calling)} member={hero} />
      </ul>
      <h3 class="heading">
        Elite classes <small>Stats grow with levels. Change at the training grounds.</small>
      </h3>
      <ul class="entries aspirations">
        {eliteCallings(game)
          .filter(({ name }) => name !== hero.calling)
          .map((calling) => (
            <Entry key={calling.name} title={calling.title}>
              <Nearness calling={calling} hero={hero} />
              <p class="flavour">{calling.description}</p>
            </Entry>
          ))}
      </ul>
    </>
  );
}
