import type { JSX } from 'preact';
import type { Item } from '../../rules/lore/items.ts';

/** Strokes on a 24 × 24 grid. */
const MARKS = {
  weapon: 'M20 4l-.6 4L10 16.5 7.5 14 16 4.6zM5.5 12.5l6 6M8.5 15.5L4 20',
  shield: 'M12 3l7.5 2.5c0 8-2.5 13-7.5 15.5-5-2.5-7.5-7.5-7.5-15.5zM12 3v18M5 10.5h14',
  armour: 'M8.5 4a3.5 3 0 0 0 7 0l5 2.5-1.5 5-2.5-1 .5 9.5H7l.5-9.5-2.5 1-1.5-5zM7.5 16h9',
  helm: 'M5 20v-9a7 7 0 0 1 14 0v9l-5-2v-4l3-2H7l3 2v4zM12 4v8',
  gloves: 'M8 21v-4l-4-5 1.5-1.2L8 13V6a5 3 0 0 1 10 0v8l-2 3v4zM8 18h8M11.3 4v7M14.7 4v7',
  charm: 'M12 9a6 6 0 1 0 0 12 6 6 0 1 0 0-12l-3-3.5L10.5 3h3L15 5.5z',
  potion: 'M9 3h6M10 3v6.3a6 6 0 1 0 4 0V3M6.2 14.5h11.6',
  scroll:
    'M7 4h11a2 2 0 0 1 2 2v2h-4M7 4a2 2 0 0 0-2 2v10M16 6v12a2 2 0 0 1-4 0v-2H3v2a2 2 0 0 0 2 2h9M8.5 9h4M8.5 12h4',
  wand: 'M4 20L15 9M17 2.5v3M21.5 7h-3M20 4l-2 2M12.5 4.5l1 1M19.5 11.5l-1-1',
  other: 'M9 7L7.5 3.5h9L15 7c7 6 6 13.5-3 13.5S2 13 9 7zM9 7h6',
} as const;

/** It goes by what can be seen of an item, so it gives nothing away. */
export function ItemMark({ item: { slot, vague } }: { item: Item }): JSX.Element {
  const kind = slot ?? (vague === 'phial' ? 'potion' : Object.hasOwn(MARKS, vague) ? vague : 'other');
  return (
    <svg class="item-mark" viewBox="0 0 24 24" aria-hidden="true">
      <path d={MARKS[kind as keyof typeof MARKS]} />
    </svg>
  );
}
