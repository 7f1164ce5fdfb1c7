// What a screen outside Assembly Tanks may use without loading the editor or the field.
export { ArenaPicture } from '../arena-editor/arena-picture.tsx';
export { handOver } from '../sharing/hand-over.ts';
export { SourceListing } from '../sharing/screen/source-listing.tsx';
export { ProgramLibrary } from '../state/program-library.ts';
