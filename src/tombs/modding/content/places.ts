// Places in town, as a mod writes them.
import * as v from 'valibot';
import {
  atOnce,
  checked,
  copyOf,
  fields,
  identifier,
  list,
  type Shape,
  type Snapshot,
  takeSnapshot,
  text,
  titleOf,
  type World,
  whole,
} from '../../../engine/index.ts';
import type { OfferTerms, TownPlace } from '../../rules/definitions/town-places.ts';
import { MOST_GOLD } from '../../rules/heroes/belongings.ts';
import { type TombsGame, tombsGameOf } from '../game.ts';
import { prose } from './powers.ts';

export interface Offer extends OfferTerms {
  readonly run: () => void;
}

export interface ModPlace {
  readonly name: string;
  readonly title?: string;
  /** What its keeper says. */
  readonly description: string;
  /** It only looks, and throws no dice: each offer's `run` makes the changes. */
  readonly offers: (game: TombsGame) => readonly Offer[];
}

const OFFERS: Shape<Offer[]> = list(
  fields({
    label: text(100),
    hint: v.optional(v.string()),
    price: v.optional(whole(0, MOST_GOLD)),
    refusal: v.optional(v.string()),
    run: v.function(),
  }),
);

/** A component that an entity has gained is no change, since `game.of` adds one just to read it. */
function hasChanged(before: Snapshot, after: Snapshot): boolean {
  const entities = after.entities.map(({ id, components }, index) => ({
    id,
    components: Object.fromEntries(
      Object.keys(before.entities[index]?.components ?? {}).map((name) => [name, components[name]]),
    ),
  }));
  return JSON.stringify({ ...after, entities }) !== JSON.stringify(before);
}

function establishmentOf({ name, title = titleOf(name), description, offers: given }: ModPlace): TownPlace {
  const offers = atOnce(`The offers of ${name}`, given);
  const offersIn = (world: World): Offer[] => checked('offers', OFFERS, offers(world.shared(tombsGameOf)));
  return {
    name,
    title,
    description,
    offers(world): OfferTerms[] {
      const copy = copyOf(world);
      const before = takeSnapshot(copy);
      const terms = offersIn(copy).map(({ run, ...rest }) => rest);
      // A `run` is bound to the world that it was offered in, so `deed` must ask again in the real one.
      if (hasChanged(before, takeSnapshot(copy)))
        throw new Error("Its offers may only look. Make changes, and call game.random, in an offer's run.");
      return terms;
    },
    deed: (world, index) => atOnce("An offer's run", offersIn(world)[index].run),
  };
}

export const place: Shape<TownPlace> = v.pipe(
  fields({
    name: identifier,
    title: v.optional(text(60)),
    description: prose,
    offers: v.custom<ModPlace['offers']>(
      (offers) => typeof offers === 'function',
      'must be a function that gives a list, such as (game) => [ … ]',
    ),
  }),
  v.transform(establishmentOf),
);
