export { hasFigure, MONSTER_FIGURES, PORTRAIT_FIGURES } from './figures.ts';
export { Portrait } from './portrait.tsx';
