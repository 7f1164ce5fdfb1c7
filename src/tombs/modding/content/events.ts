// The events of a dungeon, as a mod writes them.
import * as v from 'valibot';
import { fields, identifier, list, type Shape, text, titleOf, whole } from '../../../engine/index.ts';
import { FACINGS } from '../../../grid/index.ts';
import { STATS } from '../../rules/definitions/basics.ts';
import type { Choice, Condition, Story, StoryOutcome } from '../../rules/definitions/stories.ts';
import { DEPTHS } from '../../rules/maps/maps.ts';
import { bands, depths } from './monsters.ts';
import { fate, flag, form, type Needing, prose } from './powers.ts';

export type ModEvent = Needing<Omit<Story, 'tale' | 'choices'>, 'name' | 'text'> & {
  readonly choices: readonly Needing<Choice, 'label'>[];
};

const MOST = 1_000_000;
const classes = list(identifier, 1);

const conditions: Shape<Condition[]> = list(
  v.variant('type', [
    form(['flag', 'noFlag'], { flag: text(60) }),
    form(['holding'], { item: identifier }),
    form(['class'], { classes }),
    form(['gold'], { gold: whole(0, MOST) }),
  ]),
);

const outcomes: Shape<StoryOutcome[]> = v.pipe(
  list<StoryOutcome>(v.lazy(() => outcome)),
  v.check(
    (all) => !all.slice(0, -1).some(endsTheEvent),
    "must have its 'fight' or its 'chest' last, since nothing can follow one",
  ),
);

function endsTheEvent(outcome: StoryOutcome): boolean {
  if (outcome.type === 'check') return [...outcome.pass, ...outcome.fail].some(endsTheEvent);
  return outcome.type === 'fight' || outcome.type === 'chest';
}

const outcome: Shape<StoryOutcome> = v.variant('type', [
  form(['say'], { text: prose }),
  form(['check'], {
    stat: v.picklist(STATS),
    difficulty: whole(0, 40),
    classes: v.optional(classes),
    pass: outcomes,
    fail: outcomes,
  }),
  form(['gold'], { gold: whole(-MOST, MOST) }),
  form(['give', 'take'], { item: identifier }),
  form(['experience'], { points: whole(0, MOST) }),
  form(['fate'], fate),
  form(['flag'], { flag: text(60) }),
  form(['teleport'], { to: v.picklist(['entrance', 'trodden']) }),
  form(['fight'], {
    bands: v.optional(
      v.pipe(
        bands,
        v.check((all) => all.length > 0, 'must not be empty'),
      ),
    ),
    flag: v.optional(text(60)),
  }),
  form(['door'], {}),
  form(['chest'], {}),
]);

const choice = fields({
  label: text(100),
  conditions: v.optional(conditions),
  outcomes: v.optional(outcomes, []),
});

export const event: Shape<Story> = v.pipe(
  fields({
    name: identifier,
    title: v.optional(text(60)),
    depths: v.optional(depths, [1, DEPTHS]),
    trigger: v.optional(
      v.variant('on', [
        fields({ on: v.picklist(['enter', 'search', 'lever']) }),
        fields({ on: v.literal('face'), facing: v.picklist(FACINGS), hint: prose }),
      ]),
      { on: 'enter' },
    ),
    conditions: v.optional(conditions),
    repeatable: flag,
    text: prose,
    choices: v.pipe(
      list(choice, 1, 9),
      v.check(
        (all) => all.some((each) => !each.conditions?.length),
        'must have one with no conditions, or a party could be stuck',
      ),
    ),
  }),
  v.transform((given) => ({ ...given, title: given.title ?? titleOf(given.name) })),
);
