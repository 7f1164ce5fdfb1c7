import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, markAncestors } from '../../../../ui/index.ts';
import type { Alignment, Stats } from '../../../rules/view.ts';
import {
  ALIGNMENTS,
  barredFrom,
  bonusPoints,
  PARTY_SIZE,
  readyRecruit,
  STATS,
  suggestName,
} from '../../../rules/view.ts';
import { appearanceOf, lookOf, Portrait } from '../../art/index.ts';
import { FeatLine } from '../../sheet/classes/class-card.tsx';
import { requirementsOf } from '../../sheet/classes/class-facts.ts';
import { Choice, Choices } from '../../widgets/choices.tsx';
import { CommandButton } from '../../widgets/command-button.tsx';
import { NameField } from '../../widgets/text-field.tsx';
import { capitalised } from '../../wording.ts';
import type { BuildingProps } from '../building-tabs.tsx';
import { BonusPoints } from './bonus-points.tsx';
import { suggestPoints } from './suggest-points.ts';

/** How many faces there are to choose from. It is even, so that men and women take turns all the way round. */
const PORTRAITS = 1000;

/** Creates a hero. Everything is on one page, since race, points and alignment decide the classes together. */
export function NewHero({ session, say }: BuildingProps): JSX.Element {
  const { game } = session;
  const { races, classes } = game.content;
  const suggestions = useSignal(0);
  // The next recruit has a name and a face that go together.
  const recruit = readyRecruit(game, 0);
  const draft = useSignal({
    name: recruit.name,
    race: races.all[0].name,
    heroClass: classes.all[0].name,
    alignment: 'good' as Alignment,
    bonus: {} as Partial<Stats>,
    portrait: recruit.portrait % PORTRAITS,
  });
  const { name, race, heroClass, alignment, bonus, portrait } = draft.value;
  const change = (changes: Partial<typeof draft.value>): void => {
    draft.value = { ...draft.value, ...changes };
  };
  const wanted = classes.get(heroClass);
  const base = races.get(race).stats;
  const stats = Object.fromEntries(STATS.map((stat) => [stat, base[stat] + (bonus[stat] ?? 0)])) as Stats;
  const command = { type: 'create', ...draft.value } as const;
  const turnPortrait = (by: number): void => change({ portrait: (portrait + by + PORTRAITS) % PORTRAITS });

  const hasRoom = game.members.length < PARTY_SIZE;
  const welcome = (): void =>
    say(
      `${name} is enrolled, and ${hasRoom ? 'joins the party' : 'waits at the inn, since the party is full'}.`,
    );

  return (
    <div class="new-hero" ref={markAncestors('new-hero')}>
      <div class="stack">
        <fieldset class="portrait-picker">
          <legend class="visually-hidden">Portrait</legend>
          <Button label="Previous face" repeats onClick={() => turnPortrait(-1)} />
          <Portrait look={lookOf(game, draft.value)} size={84} />
          <Button label="Next face" repeats onClick={() => turnPortrait(1)} />
          <span class="visually-hidden" aria-live="polite">
            {appearanceOf(lookOf(game, draft.value)).description}
          </span>
        </fieldset>
        <div class="field-row">
          <NameField value={name} onInput={(typed) => change({ name: typed })} />
          <Button
            label="Suggest"
            repeats
            onClick={() => change({ name: suggestName(game, ++suggestions.value) })}
          />
        </div>
        <Choices
          legend="Race"
          options={races.all.map((each) => each.name)}
          chosen={race}
          labelOf={(each) => races.get(each).title}
          onChoose={(each) => change({ race: each, bonus: {} })}
        />
        <p class="flavour">{races.get(race).description}</p>
        <Choices
          legend="Alignment"
          options={ALIGNMENTS}
          chosen={alignment}
          labelOf={capitalised}
          onChoose={(each) => change({ alignment: each })}
        />
      </div>
      <fieldset class="class-choices">
        <legend>Class</legend>
        {classes.all.map((each) => {
          const barred = barredFrom(each, { stats, alignment });
          return (
            <Choice
              key={each.name}
              title={barred}
              name="class"
              checked={each.name === heroClass}
              onChange={() => change({ heroClass: each.name })}
            >
              <strong>{each.title}</strong>{' '}
              <small class={barred ? 'muted' : 'better'}>
                {barred ? 'Needs' : '✓'} {requirementsOf(each)}
              </small>
            </Choice>
          );
        })}
      </fieldset>
      <div class="new-hero-class">
        <h3 class="heading">The {wanted.title}</h3>
        <p class="flavour">{wanted.description}</p>
        <FeatLine session={session} heroClass={wanted} />
      </div>
      <BonusPoints
        points={bonusPoints(game)}
        base={base}
        bonus={bonus}
        wanted={wanted.requires}
        onChange={(spent) => change({ bonus: spent })}
      />
      <div class="lead">
        <p class="muted" aria-live="polite">
          {barredFrom(wanted, { stats, alignment }) ??
            session.refusal(command) ??
            'Ready. The starting kit is free.'}
        </p>
        <Button
          label="Spend the points for me"
          onClick={() => change({ bonus: suggestPoints(bonusPoints(game), base, wanted) })}
        />
        <CommandButton
          session={session}
          kind="primary"
          label="Create character"
          command={command}
          onDone={welcome}
        />
      </div>
    </div>
  );
}
