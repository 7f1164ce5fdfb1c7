import type { Spell } from '../../rules/definitions/powers.ts';
import { MAGE_SPELLS } from './mage.ts';
import { PRIEST_SPELLS } from './priest.ts';

export const BUILT_IN_SPELLS: readonly Spell[] = [...MAGE_SPELLS, ...PRIEST_SPELLS];
