import type { RoledCToken } from '../../../compiler/index.ts';

/** The words whose body may be one statement with no braces. */
const HEADS = ['if', 'else', 'for', 'while', 'do'];

/**
 * The column for a line that follows these tokens and starts with `text`. `indentAt` gives the indentation of the
 * line that holds a position, so a line follows its neighbours, however wide the writer's own steps are.
 */
export function indentAfter(
  tokens: readonly RoledCToken[],
  text: string,
  unit: number,
  indentAt: (position: number) => number,
): number {
  /** For each bracket that is still open, the token that begins its statement. */
  const open: RoledCToken[] = [];
  const kinds: string[] = [];
  let start: RoledCToken | undefined;
  let last: RoledCToken | undefined;
  for (const token of tokens) {
    if (token.kind === 'comment') continue;
    const isInBrackets = kinds.length > 0 && kinds.at(-1) !== '{';
    if (!start || (token.startsLine && !isInBrackets && token.text !== '{')) start = token;
    last = token;
    if (token.kind !== 'symbol') continue;
    if ('{(['.includes(token.text)) {
      open.push(start);
      kinds.push(token.text);
    } else if ('})]'.includes(token.text)) {
      open.pop();
      kinds.pop();
    }
  }
  const opener = open.at(-1);
  const outer = opener ? indentAt(opener.from) : 0;
  if (/^\s*[})\]]/.test(text)) return outer;
  const inner = opener ? outer + unit : 0;
  if (!start || !last || kinds.at(-1) !== '{' || last.text === '{') return inner;

  const head = indentAt(start.from);
  const awaitsBody = HEADS.includes(start.text) && (last.text === ')' || HEADS.includes(last.text));
  if (awaitsBody) return /^\s*\{/.test(text) ? head : head + unit;
  if (/^\s*(case|default)\b/.test(text)) return inner;
  const label = tokens.findLast(({ text: word }) => word === 'case' || word === 'default');
  const isInCase = opener?.text === 'switch' && label && label.from > opener.from;
  return isInCase ? inner + unit : inner;
}
