// What a screen outside Assembly Tanks may use without loading the editor or the field.
export { ResultGrid } from '../challenges/result-grid.tsx';
export { StartsPicture } from '../challenges/starts-picture.tsx';
export { handOver } from '../sharing/hand-over.ts';
export { SourceListing } from '../sharing/screen/source-listing.tsx';
export { ProgramLibrary } from '../state/program-library.ts';
export { TANK_STARTERS } from '../state/starters.ts';
