// Checks a mod's content: first its shape alone, and then how it fits the game that it joins.
import { checked, list, type Plugin, type Ruleset, type Shape } from '../engine/index.ts';
import { checkTanksPrograms, TANKS_SHAPES } from '../tanks/index.ts';
import { checkTombsReferences, TOMBS_SHAPES } from '../tombs/index.ts';
import type { GameId } from './arranging.ts';

const MOST_ENTRIES = 1000;

const GAMES = {
  tanks: { shapes: TANKS_SHAPES, check: checkTanksPrograms },
  tombs: { shapes: TOMBS_SHAPES, check: checkTombsReferences },
} as const;

const SHAPES = new Map<string, Shape<unknown>>(Object.entries({ ...TANKS_SHAPES, ...TOMBS_SHAPES }));

/** Without these a match, a battle or a lost trip would never end. */
const VITAL_SYSTEMS = ['RefereeSystem', 'VerdictSystem', 'LateVerdictSystem', 'WipeSystem'];

/** Fills in the defaults. Throws an Error that gives the path of the first slip. */
export function checkedContent(content: object): Plugin['content'] {
  return Object.fromEntries(
    Object.entries(content).map(([kind, entries = []]) => {
      const shape = SHAPES.get(kind);
      if (!shape)
        throw new Error(
          `content.${kind} is not a kind of content. The kinds are: ${[...SHAPES.keys()].join(', ')}.`,
        );
      return [kind, checked(`content.${kind}`, list(shape, 0, MOST_ENTRIES), entries)];
    }),
  ) as Plugin['content'];
}

/** Throws an Error that says why a mod cannot join a game, whatever other mods are there. */
export function checkParts(
  game: GameId,
  { content = {}, systems = [], views = [], disables = [] }: Plugin,
): void {
  const foreign = Object.keys(content).find((kind) => !(kind in GAMES[game].shapes));
  if (foreign) throw new Error(`it is for ${game}, and content.${foreign} is for the other game.`);
  const stray = [...systems, ...views].find((part) => part.game !== undefined && part.game !== game);
  if (stray) throw new Error(`it is for ${game}, and uses api.${stray.game}. Change one, or its requires.`);
  const vital = VITAL_SYSTEMS.find(
    (name) => disables.includes(name) || systems.some(({ replaces }) => replaces === name),
  );
  if (vital) throw new Error(`${vital} must stay, since without it play could never end.`);
}

/** `ruleset` has the mod in it. Throws an Error that says why it cannot stay. */
export function checkFit(game: GameId, ruleset: Ruleset, mod: Plugin): void {
  GAMES[game].check(ruleset, mod);
}
