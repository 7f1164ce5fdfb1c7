export { BestiaryDialog } from './bestiary-dialog.tsx';
export { describeFeat, describePower } from './describe-power.ts';
export { HeroSheet } from './hero-sheet.tsx';
