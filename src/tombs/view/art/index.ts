export { appearanceOf, type HeroLook, stateOf } from './faces/appearance.ts';
export { Portrait } from './portrait.tsx';
