// What can follow `api.` and `game.`, for the editor to offer. Each is a name, its arguments, and what it is.
import type { GameId } from './arranging.ts';

export type Member = readonly [name: string, call: string, about: string];

export const API_MEMBERS: readonly Member[] = [
  ['component', '(name, fields)', 'Declares what an entity can have, by the first value of each field.'],
  ['resource', '(name, value)', 'Declares one value for the whole game.'],
  ['tanks', '', 'Makes systems, views and commands for Assembly Tanks.'],
  ['tombs', '', 'Makes systems, views and commands for the Tombs.'],
];

export const KIT_MEMBERS: readonly Member[] = [
  [
    'system',
    '(name, phase, run, options)',
    'Calls run(game) in a phase. The options are before, after or replaces.',
  ],
  ['command', '(run, refusal)', 'Calls run(game, command), unless refusal(game, command) gives a reason.'],
  ['components', '', "The game's own components, such as Position and Body."],
  ['view', '(draw)', "Shows the marks that draw(game) lists, such as { shape: 'disc', x, y, colour }."],
];

const SHARED: readonly Member[] = [
  ['add', '(Kind, fields)', 'Makes an entity, with one component or a list of them.'],
  ['all', '(...Kinds)', 'Lists the entities with all these components, oldest first.'],
  ['has', '(Kind, owner)', 'Whether an entity has a component.'],
  ['of', '(Kind, owner)', 'The component of a tank, a hero or a monster. It adds one if need be.'],
  ['remove', '(Kind, thing)', 'Takes the component away, and with it an entity that add made.'],
  ['resource', '(Resource)', 'Read or write its value.'],
  ['events', '', 'What has happened since this system last ran.'],
  ['contacts', '', 'What bodies have run into since then: { kind, id, other }.'],
  ['random', '(n)', 'A whole number from 0 to n − 1.'],
];

export const GAME_MEMBERS: Readonly<Record<GameId, readonly Member[]>> = {
  tanks: [
    ...SHARED,
    ['turn', '', 'How many turns are over.'],
    ['tanks', '', 'By number: { id, number, team, side, x, y, facing, hp }. Only hp can be set.'],
    ['bullets', '', 'Those in flight: { id, side, x, y, facing }.'],
    ['arena', '', "The arena's name."],
    [
      'endMatch',
      '(winner, why)',
      'Ends the match after this turn. The winner is a tank, or null for a draw.',
    ],
    ['isWall', '(x, y)', 'The arena is 40 by 24, and x wraps.'],
    ['setWall', '(x, y, isWall)', 'Builds a wall, or clears one.'],
  ],
  tombs: [
    ...SHARED,
    ['mode', '', "'title', 'town', 'exploring', 'camp', 'event' or 'battle'."],
    ['position', '', '{ depth, x, y }, or undefined in town.'],
    ['party', '', 'Copies of the heroes: { id, name, kind, level, hp, maxHp, alive, statuses }.'],
    ['monsters', '', 'Copies of the monsters that are still in the battle.'],
    ['gold', '', 'The purse, to read or set.'],
    ['say', '(text)', 'Writes in the log.'],
    ['affect', '(targets, effects, cause)', "Applies effects, such as [{ type: 'heal', roll: '1d6' }]."],
    ['reward', '(heroes, experience)', 'Gives experience to each.'],
    ['count', '(item)', 'How many of an item the party carries.'],
    ['give', '(item)', 'Gives an item, by its name.'],
    ['take', '(item)', 'Takes an item, and tells whether there was one.'],
    ['fight', '([{ monster, count }])', 'Begins a battle, if the party is exploring.'],
    ['summon', '([{ monster, count }])', 'Brings more monsters into the battle.'],
    ['order', '(who, order)', "Tells a hero or a monster what to do, such as { do: 'attack', target }."],
    ['endBattle', '(result)', "Ends the battle as 'won' or 'retreated'."],
    ['isOpen', '(x, y, facing)', "Whether a step from a tile of the party's level would go through."],
    ['dim', '(tiles)', "Takes up to 4 tiles from the torch's reach, until the next step."],
  ],
};
