// For the tests of other folders.
export { entrants } from '../entrants.ts';
