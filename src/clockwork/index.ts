export { READY_MADE, type ReadyMade } from './content/ready-made.ts';
export { LEVEL_RUN_TURNS, type LevelRun, runLevel } from './level-run.ts';
export { CLOCKWORK, clockworkPlugin, clockworkRuleset } from './plugin.ts';
