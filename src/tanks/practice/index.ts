export { CAUSES, type Cause } from './loss-causes.ts';
export {
  byCause,
  type LostMatch,
  PRACTICE_STARTS,
  type PracticeResult,
  practiseAgainst,
} from './practice.ts';
