import { MOST_GOLD } from '../../../rules/view.ts';
import { goldText } from '../../wording.ts';

/** Plain digits, or threes with one kind of mark between them. A full stop is left out: 1.500 may mean one and a half. */
const WHOLE_NUMBER = /^(\d+|[1-9]\d{0,2}([, '’])\d{3}(\2\d{3})*)$/;
/** What Japanese and Chinese keyboards type. */
const FULL_WIDTH = /[０-９，．]/g;

/** Gives the amount, or else why there is none. */
export function readGold(typed: string): { gold?: number; problem?: string } {
  const text = typed
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(/\s/g, ' ')
    .trim();
  if (text !== '' && !WHOLE_NUMBER.test(text))
    return { problem: `“${text}” is not clear. Type a whole number, such as 1500 or 1,500.` };
  const gold = Number(text.replace(/\D/g, ''));
  if (gold > MOST_GOLD) return { problem: `The most is ${goldText(MOST_GOLD)}.` };
  return gold > 0 ? { gold } : { problem: 'Type a whole number above 0.' };
}
