// Rules that the tests of mods look in on, from outside this folder.
export { wanderersAt } from '../rules/battle/encounters.ts';
export { lightOf } from '../rules/dungeon/charting.ts';
export { learnSpells } from '../rules/heroes/magic.ts';
export { checkSoundness } from '../rules/soundness.ts';
