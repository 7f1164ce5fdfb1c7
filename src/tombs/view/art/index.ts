export { appearanceOf, type HeroLook, lookOf, type Person, stateOf } from './faces/appearance.ts';
export { Portrait } from './portrait.tsx';
