export type { Api, Description, Mod } from './api.ts';
export { type Arrangement, arrange, type GameId, loadMods } from './arranging.ts';
export { type Cost, timed, wrapSystems } from './costs.ts';
export { EXAMPLE_MODS, type ExampleMod } from './example-list.ts';
export { describeMod, loadMod, MAX_MOD_BYTES, type ModFile } from './loading.ts';
export { MOD_TEMPLATES } from './templates.ts';
