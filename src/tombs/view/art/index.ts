export { appearanceOf, type Likeness, stateOf } from './faces/appearance.ts';
export { Portrait } from './portrait.tsx';
