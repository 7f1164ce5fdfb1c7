// What an editor needs to know of a program that may not assemble yet.
import { defineConstants } from '../constants.ts';
import { layOutData } from '../data.ts';
import type { Language } from '../language.ts';
import type { Definition } from '../names.ts';
import { outlineOf } from '../outline.ts';

export interface KnownName extends Pick<Definition, 'kind' | 'value' | 'size'> {
  /** As it is written where it is defined, and as it is compared. */
  readonly text: string;
  readonly key: string;
  readonly line: number;
}

export interface NamesAt {
  /** The program uses the full machine. */
  readonly full: boolean;
  readonly names: readonly KnownName[];
}

/** The labels and constants that can be used on a line, counted from 1. */
export function namesAt(source: string, line: number, language: Language): NamesAt {
  const ignore = (): void => {};
  const outline = outlineOf(source, language, ignore);
  if ('message' in outline) return { full: false, names: [] };
  defineConstants(outline, ignore);
  layOutData(outline, ignore);

  const scope = outline.lines.findLast((above) => above.line.number <= line)?.scope;
  const names = outline.names
    .visibleIn(scope)
    .map(({ token, kind, value, label, size, line: { number } }) => ({
      text: token.text,
      key: token.key,
      kind,
      value: value ?? label?.value,
      size,
      line: number,
    }));
  return { full: outline.full, names };
}
