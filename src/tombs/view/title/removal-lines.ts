// What going on without a mod takes from a game, in words.
import type { Removal, Removals } from '../../rules/view.ts';
import { listed } from '../wording.ts';

const HEADINGS: Readonly<Record<Removal['kind'], string>> = {
  class: 'Classes, whose heroes become Fighters',
  race: 'Races, whose heroes become Humans',
  status: 'Statuses',
  item: 'Items',
  spell: 'Spells',
  foe: 'Monsters in the battle',
  patrol: 'Patrols',
  keeper: "Guardians and bosses, whose places the game's own take",
  event: 'Events',
  quest: 'Quests to hunt',
  bestiary: 'Bestiary entries',
};

const ENDINGS = {
  battle: 'The battle in progress ends, with no reward.',
  event: 'The encounter in progress ends.',
} as const;

/** "the mod “toads”". */
export function modsText({ mods }: Removals): string {
  return `the ${mods.length === 1 ? 'mod' : 'mods'} ${listed(mods.map(({ id }) => `“${id}”`))}`;
}

/** "2 × Toad Whistle (Ada, the Bank)". */
function entriesText(things: readonly Removal[]): string {
  const texts = [...new Set(things.map(({ title }) => title))].map((title) => {
    const same = things.filter((thing) => thing.title === title);
    const places = [...new Set(same.flatMap(({ where }) => where ?? []))];
    const count = same.length > 1 && same[0].kind !== 'spell' ? `${same.length} × ` : '';
    return `${count}${title}${places.length > 0 ? ` (${places.join(', ')})` : ''}`;
  });
  return texts.join('; ');
}

export function removalLines({ things, ended }: Removals): string[] {
  const lines = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const ofKind = things.filter((thing) => thing.kind === kind);
    return ofKind.length > 0 ? `${heading}: ${entriesText(ofKind)}.` : [];
  });
  return ended ? [ENDINGS[ended], ...lines] : lines;
}
