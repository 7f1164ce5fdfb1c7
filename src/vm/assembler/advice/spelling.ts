import { distance } from 'fastest-levenshtein';

/** Comparing costs the product of the lengths, and nobody mistypes a name this long. */
const LONGEST = 64;

const sorted = (word: string): string => [...word].sort().join('');

/** The candidate that a mistyped word most likely meant, if any is close. Both should be in one letter case. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST) return undefined;
  const letters = sorted(word);
  let best: string | undefined;
  let least = word.length > 4 ? 2.5 : 1.5;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) > 2) continue;
    let edits = distance(word, candidate);
    // Two swapped letters are two edits, but the likeliest slip of all.
    if (edits === 2 && sorted(candidate) === letters) edits = 0.5;
    if (edits < least && edits < Math.max(word.length, candidate.length)) [best, least] = [candidate, edits];
  }
  return best;
}
