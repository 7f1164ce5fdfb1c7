export { type Likeness, sitterOf, stateOf } from './faces/sitter.ts';
export { Portrait } from './portrait.tsx';
