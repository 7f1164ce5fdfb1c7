export { checksumOf, type Format, NewerFormatError, pack, unpack } from './format.ts';
export {
  ARENA,
  ARENA_DRAFT,
  DEBUGGER,
  DRAFT,
  LADDER_POINTS,
  LESSON_STARS,
  LESSON_WORK,
  MOD,
  MOD_DRAFT,
  PROGRAM,
  SETTINGS,
  type Stored,
  TANK_MATCH,
  TANK_OPTIONS,
  TOMBS_MAP,
  TOMBS_SAVE,
} from './formats.ts';
export { type Change, ONLY, Shelf } from './shelf.ts';
