// A program's name and text, as a link holds them.
import * as v from 'valibot';
import type { ProgramText } from '../../vm/index.ts';

export const MAX_NAME = 200;

export const Name = v.pipe(v.string(), v.maxLength(MAX_NAME));

/** C is not a plain string, so that a release which knows only assembly refuses it, and does not misread it. */
export const Text = v.union([v.string(), v.object({ c: v.string() })]);
export type Text = v.InferOutput<typeof Text>;

export const packed = ({ source, syntax }: ProgramText): Text => (syntax === 'c' ? { c: source } : source);
export const unpacked = (text: Text): ProgramText =>
  typeof text === 'string' ? { source: text } : { source: text.c, syntax: 'c' };
