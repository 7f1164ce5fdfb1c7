export { Drawing, type Pen } from './drawing.ts';
export { Stage, type StagedScene } from './stage.ts';
