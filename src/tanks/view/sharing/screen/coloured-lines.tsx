import type { JSX } from 'preact';
import { cRolesOf } from '../../../../compiler/index.ts';
import {
  type InstructionSet,
  LINE_BREAK,
  type ProgramText,
  type Role,
  rolesOf,
} from '../../../../vm/index.ts';

type Pieces = (string | JSX.Element)[];

interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly role?: Role;
}

/** Each line of a program, in the editor's colours. */
export function colouredLines({ source, syntax }: ProgramText, set: InstructionSet): Pieces[] {
  const text = source.replace(LINE_BREAK, '\n');
  const lines = text.split('\n');
  if (syntax !== 'c') return lines.map((line) => coloured(line, rolesOf(line, set)));

  const tokens = cRolesOf(text, set).filter(({ role }) => role);
  let start = 0;
  return lines.map((line) => {
    // A comment may run over several lines.
    const stretches = tokens
      .filter(({ from, to }) => to > start && from < start + line.length)
      .map(({ from, to, role }) => ({ from: Math.max(0, from - start), to: to - start, role }));
    start += line.length + 1;
    return coloured(line, stretches);
  });
}

function coloured(line: string, stretches: readonly Stretch[]): Pieces {
  const pieces = stretches.flatMap(({ from, to, role }, i) => [
    line.slice(stretches[i - 1]?.to ?? 0, from),
    <span key={from} class={`asm-${role}`}>
      {line.slice(from, to)}
    </span>,
  ]);
  return [...pieces, line.slice(stretches.at(-1)?.to ?? 0)];
}
