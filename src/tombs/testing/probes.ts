// Rules that the tests of mods look in on, from outside this folder.
export { wanderersAt } from '../rules/definitions/content.ts';
export { lightOf } from '../rules/dungeon/automap.ts';
export { learnSpells } from '../rules/heroes/magic.ts';
export { checkSave } from '../rules/saves/save-check.ts';
