// Classes, as the sheet and the training grounds show them.

import type { ComponentChildren, JSX } from 'preact';
import { markAncestors } from '../../../../ui/index.ts';
import { best, featOf, type Hero, type HeroClass } from '../../../rules/view.ts';
import { lookOf, Portrait } from '../../art/index.ts';
import type { Session } from '../../session.ts';
import { Entry, Gauge } from '../../widgets/lists.tsx';
import { counted, listed, STAT_LABELS, withSpellNames } from '../../wording.ts';
import { describeFeat } from '../describe-power.ts';
import { eliteClasses, passivesOf, pointsShortOf, requirementsOf, shortfallOf } from './class-facts.ts';

interface HeroClassProps {
  readonly session: Session;
  readonly heroClass: HeroClass;
  /** One who is of this class already. */
  readonly member?: Hero;
}

interface HeroProps {
  readonly session: Session;
  readonly hero: Hero;
}

/** The gauge is empty at this many points short. */
const FAR_OFF = 24;

export function FeatLine({ session, heroClass: { feat }, member }: HeroClassProps): JSX.Element | null {
  const { game } = session;
  if (!feat) return null;
  const isLearnt = member && featOf(game, member);
  return (
    <p class="ability">
      <strong>{feat.title}</strong>{' '}
      <span class="tag">once a battle{!isLearnt && `, from level ${feat.from}`}</span>
      <br />
      {withSpellNames(game, feat.description)}
      {isLearnt && <span class="muted"> {describeFeat(game, feat, member)}.</span>}
    </p>
  );
}

export function HeroClassCard(
  props: HeroClassProps & { actions?: ComponentChildren; children?: ComponentChildren },
): JSX.Element {
  const { session, heroClass, member, actions, children } = props;
  const look = lookOf(
    session.game,
    member ?? {
      race: session.game.content.races.all[0].name,
      heroClass: heroClass.name,
      portrait: heroClass.hitDie + heroClass.power,
    },
  );
  return (
    <Entry
      icon={<Portrait look={look} size={46} />}
      title={heroClass.title}
      tags={<span class="tag">d{heroClass.hitDie} HP a level</span>}
      actions={actions}
    >
      {children ?? (!member && <p class="muted">Needs {requirementsOf(heroClass)}</p>)}
      <ul class="passives" ref={markAncestors('passives')}>
        {passivesOf(heroClass).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <FeatLine {...props} />
    </Entry>
  );
}

/** What a hero lacks to qualify for a class. */
export function ClassShortfall({ heroClass, hero }: { heroClass: HeroClass; hero: Hero }): JSX.Element {
  if (!heroClass.alignments.includes(hero.alignment))
    return <p class="worse">Only for the {heroClass.alignments.join(' or ')}</p>;
  const lacks = shortfallOf(heroClass, hero).map(([stat, points]) => `${points}\u00a0${STAT_LABELS[stat]}`);
  return (
    <p class={lacks.length > 0 ? undefined : 'better'}>
      <Gauge share={1 - pointsShortOf(heroClass, hero) / FAR_OFF} />
      {lacks.length > 0 ? `Short by ${listed(lacks)}` : '✓ Qualifies'}
    </p>
  );
}

export function NearestElite({ session, hero }: HeroProps): JSX.Element | null {
  const open = eliteClasses(session.game).filter(
    ({ name, alignments }) => name !== hero.heroClass && alignments.includes(hero.alignment),
  );
  if (open.length === 0) return null;
  const ready = open.filter((heroClass) => pointsShortOf(heroClass, hero) === 0);
  if (ready.length > 0) return <p class="better">Qualifies as {listed(ready.map(({ title }) => title))}</p>;
  const nearest = best(open, (heroClass) => -pointsShortOf(heroClass, hero));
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
        <HeroClassCard session={session} heroClass={game.content.classes.get(hero.heroClass)} member={hero} />
      </ul>
      <h3 class="heading">
        Elite classes <small>Stats grow with levels. Change at the training grounds.</small>
      </h3>
      <ul class="entries elite-classes">
        {eliteClasses(game)
          .filter(({ name }) => name !== hero.heroClass)
          .map((heroClass) => (
            <Entry key={heroClass.name} title={heroClass.title}>
              <ClassShortfall heroClass={heroClass} hero={hero} />
              <p class="flavour">{heroClass.description}</p>
            </Entry>
          ))}
      </ul>
    </>
  );
}
