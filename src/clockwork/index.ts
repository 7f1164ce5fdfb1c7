export { READY_MADE, type ReadyMade } from './content/ready-made.ts';
export { CLOCKWORK, clockworkPlugin, clockworkRuleset } from './plugin.ts';
export { SORTIE_TURNS, type Sortie, sortie } from './sortie.ts';
