// What a mod's content says of other content. It can be checked only once the mods that it requires are there too.
import type { Plugin, Ruleset } from '../../../engine/index.ts';
import { BUILT_IN_MONSTERS } from '../../content/monsters/index.ts';
import { CLASSES, ITEMS, MONSTERS, SPELLS, STATUSES } from '../../rules/definitions/content.ts';

/** The kind of content that a field names, wherever in an entry it stands. */
const NAMED_BY: Readonly<Record<string, string>> = {
  item: ITEMS,
  trophy: ITEMS,
  spell: SPELLS,
  power: SPELLS,
  monster: MONSTERS,
  classes: CLASSES,
  wearsAs: CLASSES,
  kit: ITEMS,
  status: STATUSES,
  statuses: STATUSES,
  immune: STATUSES,
  figure: 'figures',
};

/** Throws an Error that names the first reference to something that the game does not have. */
export function checkTombsReferences(ruleset: Ruleset, { content = {} }: Plugin): void {
  const namesOf = (kind: string): string[] =>
    kind === 'figures'
      ? [...new Set(BUILT_IN_MONSTERS.map(({ look }) => look.figure))].sort()
      : ruleset.content(kind).map(({ name }) => name);

  const recalls = (spell: unknown): boolean =>
    ruleset
      .content(SPELLS)
      .some(({ name, effects }) => name === spell && effects.some(({ type }) => type === 'recall'));

  function visit(value: unknown, path: string, kind?: string): void {
    if (typeof value === 'object' && value !== null) {
      for (const [key, part] of Object.entries(value))
        visit(part, `${path}.${key}`, Array.isArray(value) ? kind : NAMED_BY[key]);
    } else if (kind && typeof value === 'string' && !namesOf(kind).includes(value)) {
      const words = value.toLowerCase().split(/\W/);
      const alike = namesOf(kind).filter((name) =>
        words.some((word) => word && name.includes(word.slice(0, 4))),
      );
      const some = (alike.length > 0 ? alike : namesOf(kind)).slice(0, 8).join(', ');
      throw new Error(`${path} is "${value}", which is not among the ${kind}. They include: ${some}.`);
    } else if (/^content\.monsters\..*\.spell$/.test(path) && recalls(value)) {
      throw new Error(`${path} is "${value}", whose 'recall' is only for a hero's spell or an item.`);
    }
  }
  for (const [contentKind, entries] of Object.entries(content)) visit(entries, `content.${contentKind}`);

  // A dungeon's tale names its boss, so that one must stay a boss.
  const isBoss = (name: string): boolean => BUILT_IN_MONSTERS.some((each) => each.name === name && each.boss);
  const deposed = ruleset.content(MONSTERS).find(({ name, boss }) => !boss && isBoss(name));
  if (deposed) throw new Error(`"${deposed.name}" takes the place of a boss, so it needs a boss field too.`);
}
