import { type Assembly, assemble, type Language } from '../vm/index.ts';
import { compile } from './compile.ts';

/** Turns a program into bytecode, in whichever syntax the language says that it is. It never throws. */
export function translate(source: string, language: Language): Assembly {
  return (language.syntax === 'c' ? compile : assemble)(source, language);
}
