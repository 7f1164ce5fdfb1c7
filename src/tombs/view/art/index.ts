export { type Likeness, sitterOf, stateOf } from './faces/sitter.ts';
export { hasFigure, MONSTER_FIGURES } from './figures.ts';
export { Portrait } from './portrait.tsx';
