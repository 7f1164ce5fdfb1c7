export { BestiaryDialog } from './bestiary-dialog.tsx';
export { describePower } from './describe-power.ts';
export { HeroSheet } from './hero-sheet.tsx';
