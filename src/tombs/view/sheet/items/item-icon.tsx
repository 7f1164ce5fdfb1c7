import type { JSX } from 'preact';
import { ELEMENTS, type GearSlot, type Item } from '../../../rules/view.ts';

const [STEEL, WOOD, CLOTH, GOLD, PAPER] = ['#c4d0dc', '#d9a566', '#c3b2ff', '#f0c860', '#ecdcb0'];

/** By what an item is called while unknown: a colour, and strokes on a 24 × 24 grid. */
const ICONS = {
  sword: [STEEL, 'M20 4l-.6 4L10 16.5 7.5 14 16 4.6zM5.5 12.5l6 6M8.5 15.5L4 20'],
  dagger: [STEEL, 'M17.5 6.5L16 12l-3.5 3-3.5-3.5L12 8zM8 10.5l5.5 5.5M10.5 13.5L6.5 17.5'],
  axe: [STEEL, 'M4 21L16 5M12.5 6.5L15 9l1 5q6-2 5-8l-5 .5L14.5 4z'],
  mace: [STEEL, 'M4 20l9-9M12 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M16 2v2M22 8h-2M20.5 3.5L19 5M10 8h2M16 14v-2'],
  polearm: [STEEL, 'M3 21L16 8M21 3l-1.5 5.5L16 8l-.5-3.5zM12.5 8.5l3 3'],
  staff: [WOOD, 'M5 21l9.5-12M13.5 6.5a3.2 3.2 0 1 0 6.4 0 3.2 3.2 0 1 0-6.4 0M11 11l2.5 2'],
  sling: [WOOD, 'M6 3q-1 8 3 14M17 3q2 8-2 14M9 17q3-3 6 0-3 6-6 0z'],
  bow: [WOOD, 'M6 3q15 0 15 15zM4 20L18 6M4 17v3h3M15 6h3v3'],
  'throwing star': [STEEL, 'M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5zM12 11.5v1'],
  shield: [STEEL, 'M12 3l7.5 2.5c0 8-2.5 13-7.5 15.5-5-2.5-7.5-7.5-7.5-15.5zM12 3v18M5 10.5h14'],
  robe: [CLOTH, 'M9 3l3 4 3-4 6 8-3 2-2-3 2 11H6l2-11-2 3-3-2zM12 7v14'],
  jerkin: [WOOD, 'M9 3l3 5 3-5 3 1q-1 5 1 7v9H5v-9q2-2 1-7zM12 8v12M10.5 12h3M10.5 15h3'],
  mail: [
    STEEL,
    'M8.5 4a3.5 3 0 0 0 7 0l5 2.5-1.5 5-2.5-1 .5 9.5H7l.5-9.5-2.5 1-1.5-5zM10 11h.1M14 11h.1M12 14h.1M10 17h.1M14 17h.1',
  ],
  plate: [STEEL, 'M9 4q3 3 6 0 6 0 6 5h-3l-2 7 2 4H6l2-4-2-7H3q0-5 6-5zM12 6v10M8 16h8'],
  helm: [STEEL, 'M5 20v-9a7 7 0 0 1 14 0v9l-5-2v-4l3-2H7l3 2v4zM12 4v8'],
  hat: [CLOTH, 'M7 16l5-12 6 1-3 2 2 9q9 4-5 4t-5-4zM7 16q5 2 10 0'],
  crown: [GOLD, 'M5 19L3 7l5.5 4L12 4l3.5 7L21 7l-2 12zM5 15.5h14'],
  gloves: [WOOD, 'M8 21v-4l-4-5 1.5-1.2L8 13V6a5 3 0 0 1 10 0v8l-2 3v4zM8 18h8M11.3 4v7M14.7 4v7'],
  ring: [GOLD, 'M12 9a6 6 0 1 0 0 12 6 6 0 1 0 0-12l-3-3.5L10.5 3h3L15 5.5z'],
  amulet: [GOLD, 'M5 3q1 7 7 9 6-2 7-9M12 12l4 4.5-4 5-4-5z'],
  potion: ['#f08a80', 'M9 3h6M10 3v6.3a6 6 0 1 0 4 0V3M6.2 14.5h11.6'],
  phial: ['#8fd8d0', 'M8.5 3h7M9.5 3v15.5a2.5 2.5 0 0 0 5 0V3M9.5 11h5'],
  flask: ['#a6d487', 'M9 3h6M10 3v6L4.5 20.5h15L14 9V3M7 15h10'],
  bomb: ['#f0a060', 'M4 14.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M14.5 9.5q2-5 5-4M20 2.5v1M22 6h-.5'],
  torch: ['#f0a060', 'M9 12h6l-2 9.5h-2zM10 12q-5-4 2-10 0 3 3 5t-1 5'],
  scroll: [
    PAPER,
    'M7 4h11a2 2 0 0 1 2 2v2h-4M7 4a2 2 0 0 0-2 2v10M16 6v12a2 2 0 0 1-4 0v-2H3v2a2 2 0 0 0 2 2h9M8.5 9h4M8.5 12h4',
  ],
  book: [PAPER, 'M5 19V5q0-2 2-2h12v14H7q-2 0-2 2t2 2h12v-4M12 6.5v7M9.5 9h5'],
  feather: [PAPER, 'M20 3Q6 4 7 17q13 0 13-14zM4 21L15 9'],
  wand: [CLOTH, 'M4 20L15 9M17 2.5v3M21.5 7h-3M20 4l-2 2M12.5 4.5l1 1M19.5 11.5l-1-1'],
  horn: [PAPER, 'M3 9q9 4 13-5l5 6Q14 22 3 11zM13 8l4 6.5'],
  stone: ['#8fd8d0', 'M7 5h10l4 5-9 11-9-11zM3 10h18M9 10l3 11 3-11'],
  bag: [WOOD, 'M9 7L7.5 3.5h9L15 7c7 6 6 13.5-3 13.5S2 13 9 7zM9 7h6'],
} as const;
type Kind = keyof typeof ICONS;

const USUAL: Readonly<Record<GearSlot, Kind>> = {
  weapon: 'sword',
  shield: 'shield',
  armour: 'mail',
  helm: 'helm',
  gloves: 'gloves',
  charm: 'amulet',
};

/** What glows behind a known item. */
function auraOf({ artefact, cursed, elements }: Item): string | undefined {
  return artefact ? 'artefact' : cursed ? 'cursed' : ELEMENTS.find((element) => elements?.[element]);
}

/** An unidentified item's icon shows only its general kind. */
export function ItemIcon({ item, known }: { item: Item; known: boolean }): JSX.Element {
  const { slot, vague } = item;
  const [colour, strokes] = ICONS[Object.hasOwn(ICONS, vague) ? (vague as Kind) : slot ? USUAL[slot] : 'bag'];
  return (
    <svg
      class="item-icon"
      data-aura={known ? auraOf(item) : 'unknown'}
      style={{ '--tone': colour }}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={strokes} />
    </svg>
  );
}
