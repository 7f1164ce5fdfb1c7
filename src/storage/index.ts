export { countKinds } from './catalogue.ts';
export { afterImport, type Check, isForeign, NO_CHECK, withoutClass } from './contents.ts';
export { DraftWriter } from './draft-writer.ts';
export {
  type Export,
  FILE_KINDS,
  MAX_EXPORT_BYTES,
  MAX_EXPORT_VALUES,
  MAX_MODS,
  readExport,
  UnreadableExport,
  writeExport,
} from './export-file.ts';
export { checksumOf, type Format, NewerFormatError, pack, unpack } from './format.ts';
export * from './formats.ts';
export { type Contents, isOf, keyOf, ONLY } from './keys.ts';
export { type Change, Storage } from './storage.ts';
