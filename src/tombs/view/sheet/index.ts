export { BestiaryDialog } from '../bestiary/bestiary-dialog.tsx';
export { describeFeat, describePower } from './describe-power.ts';
export { HeroSheet } from './hero-sheet.tsx';
