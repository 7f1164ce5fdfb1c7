// Notices a program that is being read in the wrong syntax. It only chooses an error, and never how a program is read.
import { type InstructionSet, LINE_BREAK, type Syntax } from '../vm/index.ts';

const CHARACTERS_SAMPLED = 8000;

const C_COMMENT = /\/\*[\s\S]*?(\*\/|$)|\/\/.*/g;
const C_LINE =
  /^#\s*(include|define)\b|^(static|const|int|char|void|enum)\s|[(=].*;$|^(return|break)\b.*;$|[{}]$/;
const MAIN = /^(int|void)\s+main\s*\(/;

/** The syntax that most of a text's lines are plainly in, if there is one. */
export function syntaxResembled(source: string, set: InstructionSet): Syntax | undefined {
  const lines = source
    .slice(0, CHARACTERS_SAMPLED)
    .replace(C_COMMENT, '')
    .split(LINE_BREAK)
    .map((line) => line.trim());
  const isAssembly = (line: string): boolean => {
    const word = /^(?:[.\w]+:\s*)?(\.?\w+)(?=\s*$|\s*;|\s+[^\s(=])/.exec(line)?.[1];
    return (
      /^;./.test(line) || (word !== undefined && (word.startsWith('.') || !!set.find(word.toUpperCase())))
    );
  };
  const assembly = lines.filter(isAssembly).length;
  const c = lines.filter((line) => !isAssembly(line) && C_LINE.test(line));
  // One line is more likely a slip, which has an error of its own.
  if (c.length > assembly) return c.length > 1 || MAIN.test(c[0]) ? 'c' : undefined;
  return assembly > 1 && assembly > 2 * c.length ? 'asm' : undefined;
}
