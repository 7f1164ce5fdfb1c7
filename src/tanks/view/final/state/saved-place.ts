// Where this tab is in a final, so that a reload goes back there. It holds no name and no result.
import * as v from 'valibot';
import { BRACKET_SIZES } from '../../../final/index.ts';

const KEY = 'final-place';
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const PlaceSchema = v.object({
  checksum: v.number(),
  size: v.picklist(BRACKET_SIZES),
  hidesNames: v.boolean(),
  /** Missing until the teacher has pressed Start. */
  step: v.optional(count),
  turn: count,
});

export type SavedPlace = v.InferOutput<typeof PlaceSchema>;

export function savePlace(place?: SavedPlace): void {
  try {
    if (place) sessionStorage.setItem(KEY, JSON.stringify(place));
    else sessionStorage.removeItem(KEY);
  } catch {
    // A browser that stores nothing has no class to come back to.
  }
}

export function loadPlace(): SavedPlace | undefined {
  try {
    return v.parse(PlaceSchema, JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  } catch {
    return undefined;
  }
}
