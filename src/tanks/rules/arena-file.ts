import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { decodeText, quote, TextFileError } from '../../vm/index.ts';
import type { Arena } from './arena.ts';
import { ArenaError, toArena } from './arena-check.ts';

export const MAX_ARENA_BYTES = 64 * 1024;

/** The parser recurses into brackets, and an arena needs under 100. */
const MAX_BRACKETS = 200;

const SYNTAX_HINTS: Readonly<Record<string, string>> = {
  CommaExpected: 'a comma is missing before this',
  ColonExpected: 'a colon is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  UnexpectedEndOfString: 'a closing " is missing',
  InvalidSymbol: 'names and text go in double quotes',
  EndOfFileExpected: 'there is more after the closing }',
};

/** Reads an arena file as people save it, comments and spare commas included. Throws an `ArenaError`. */
export function readArenaFile(bytes: Uint8Array): Arena {
  const text = textOf(bytes);
  if (text.trim() === '') throw new ArenaError('This file is empty.');
  if (text.split(/[[{]/).length > MAX_BRACKETS)
    throw new ArenaError('This has too many brackets to be an arena.');

  // Curly quotes are only made plain if the file fails as it is, since a name may hold them.
  const asSaved = parse(text);
  const { tree, errors } = asSaved.errors.length === 0 ? asSaved : parse(plain(text));
  if (!tree || errors.length > 0) {
    const { error, offset } = errors[0];
    const lines = text.slice(0, offset).split(/\r\n|[\r\n]/);
    const hint = SYNTAX_HINTS[printParseErrorCode(error)] ?? 'something is missing or out of place';
    throw new ArenaError(
      `This is not valid JSON: at line ${lines.length}, column ${lines[lines.length - 1].length + 1}, ${hint}.`,
    );
  }
  checkRepeats(tree);
  return toArena(getNodeValue(tree));
}

function textOf(bytes: Uint8Array): string {
  try {
    return decodeText(bytes, MAX_ARENA_BYTES);
  } catch (error) {
    throw error instanceof TextFileError ? new ArenaError(error.message) : error;
  }
}

function parse(text: string): { tree?: Node; errors: ParseError[] } {
  const errors: ParseError[] = [];
  return { tree: parseTree(text, errors, { allowTrailingComma: true }), errors };
}

/** Keeps every character in its place, so that an error's column is still right. */
function plain(text: string): string {
  const blank = (found: string): string => ' '.repeat(found.length);
  return text
    .replace(/[“”„]/g, '"')
    .replace(/[\p{Zs}\p{Cf}]/gu, blank)
    .replace(/^```\w*/gm, blank);
}

function checkRepeats(node: Node): void {
  const keys =
    node.type === 'object' ? (node.children ?? []).map(({ children }) => String(children?.[0].value)) : [];
  const seen = new Set<string>();
  for (const key of keys) {
    if (seen.has(key.toLowerCase()))
      throw new ArenaError(`The field ${quote(key)} is given twice. Keep one.`);
    seen.add(key.toLowerCase());
  }
  node.children?.forEach(checkRepeats);
}
