import * as v from 'valibot';
import { between, fields, list, type Shape, text, whole } from '../../engine/index.ts';
import { MEMORY_WORDS, WORD_MIN } from '../../vm/index.ts';
import type { Picture } from './picture.ts';

const MOST = 16;
const words = text(40);
const shown = v.union([v.literal(''), words, v.number()], 'must be a number or a short text');
const place = whole(0, MOST - 1);
const places = v.optional(list(place, 0, MOST));
const byPlace = v.optional(v.record(v.pipe(v.string(), v.digits('must be a place, counted from 0')), words));
const bits = whole(WORD_MIN, 0xffff);
const tile = between(-1, 40);

const part = v.variant('kind', [
  fields({
    kind: v.literal('cells'),
    title: v.optional(words),
    cells: list(shown, 1, MOST),
    from: v.optional(whole(0, MEMORY_WORDS - 1)),
    names: byPlace,
    pointers: byPlace,
    marked: places,
  }),
  fields({
    kind: v.literal('stack'),
    frames: list(
      fields({
        name: v.optional(words),
        words: list(
          v.union(
            [v.strictTuple([shown]), v.strictTuple([shown, words])],
            'must be [value] or [value, note]',
          ),
          1,
          MOST,
        ),
      }),
      1,
      MOST,
    ),
    places: v.optional(v.picklist(['addresses', 'offsets'])),
    marked: places,
  }),
  fields({
    kind: v.literal('bits'),
    width: v.optional(whole(1, 16)),
    rows: list(
      fields({ title: v.optional(words), value: bits, marked: v.optional(bits), note: v.optional(words) }),
      1,
      MOST,
    ),
    fields: v.optional(list(fields({ name: words, bits: whole(1, 16) }), 1, MOST)),
  }),
  fields({
    kind: v.literal('flow'),
    boxes: list(words, 1, MOST),
    jumps: v.optional(list(fields({ from: place, to: place, label: v.optional(words) }), 0, MOST)),
    stops: places,
    marked: places,
  }),
  fields({
    kind: v.literal('field'),
    map: text(4000),
    rulers: v.optional(v.boolean()),
    notes: v.optional(list(v.strictTuple([tile, tile, words]))),
    arrows: v.optional(
      list(v.pipe(list(v.strictTuple([tile, tile])), v.minLength(2, 'must have two places or more'))),
    ),
  }),
]);

export const PICTURE_SHAPE: Shape<Picture> = fields({
  caption: text(300),
  parts: list(part, 1, 6),
  after: v.optional(whole(0, 100)),
});
