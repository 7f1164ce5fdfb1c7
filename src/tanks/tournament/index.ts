export { standingsCsv } from './csv.ts';
export * from './entries.ts';
export { Intake, type Submission } from './intake/intake.ts';
export { Allowance, ClassTooLarge, MAX_CLASS_BYTES } from './intake/limits.ts';
export { nameAll } from './intake/names.ts';
export { decodeName, isLitter } from './intake/paths.ts';
export * from './play/index.ts';
export * from './tournament.ts';
