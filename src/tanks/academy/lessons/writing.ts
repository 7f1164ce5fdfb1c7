// Short ways to write the built-in lessons down.
import type { Layout } from '../layout.ts';
import type { Lesson } from '../lesson.ts';

export function chapter(title: string, lessons: readonly Omit<Lesson, 'chapter'>[]): Lesson[] {
  return lessons.map((lesson) => ({ ...lesson, chapter: title }));
}

/** A program, less the indent that it has in the source file. */
export function asm([text]: TemplateStringsArray): string {
  const lines = text.trimEnd().split('\n').slice(1);
  const indent = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines.map((line) => `${line.slice(indent)}\n`).join('');
}

export function maps(...drawn: readonly string[]): Layout[] {
  return drawn.map((map) => ({ map }));
}

export const tankC: typeof asm = asm;
