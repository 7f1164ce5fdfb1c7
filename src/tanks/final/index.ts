export { aliasesOf } from './aliases.ts';
export {
  BRACKET_SIZES,
  type Bracket,
  type BracketSize,
  type Fixture,
  playBracket,
  sizesFor,
  type Tie,
  tieCount,
} from './bracket.ts';
export type { Highlights } from './highlights.ts';
export { LEAD_IN, LIVE_TURN_MS, paceOf, type Stretch, stretchAfter } from './pacing.ts';
export { playTie, type TieResult } from './tie.ts';
