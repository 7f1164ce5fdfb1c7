import type { Story, Tale } from '../../rules/definitions/stories.ts';
import { CRYPT_CHAPTERS, CRYPT_TALE } from './crypt.ts';
import { DELVING_CHAPTERS, DELVING_TALE } from './delving.ts';
import { DROWNED_CHAPTERS, DROWNED_TALE } from './drowned.ts';
import { FORTRESS_CHAPTERS, FORTRESS_TALE } from './fortress.ts';
import { SHRINE_CHAPTERS, SHRINE_TALE } from './shrine.ts';

export const BUILT_IN_TALES: readonly Tale[] = [
  CRYPT_TALE,
  DELVING_TALE,
  FORTRESS_TALE,
  SHRINE_TALE,
  DROWNED_TALE,
];

export const CHAPTERS: readonly Story[] = [
  ...CRYPT_CHAPTERS,
  ...DELVING_CHAPTERS,
  ...FORTRESS_CHAPTERS,
  ...SHRINE_CHAPTERS,
  ...DROWNED_CHAPTERS,
];
