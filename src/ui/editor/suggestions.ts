// What may be typed at a place in a program.
import type { Completion } from '@codemirror/autocomplete';
import {
  DIRECTIVES,
  findDirective,
  instructionRefusal,
  type KnownName,
  LBL_FORM,
  namesAt,
  parseLine,
  registerRefusal,
  SP,
  WRITABLE_REGISTERS,
} from '../../vm/index.ts';
import { type Dialect, meaningOf } from './dialect.ts';
import { instructionHelp, nameHelp } from './help.ts';

interface Suggestion extends Completion {
  /** It belongs to the full machine. */
  readonly extended?: boolean;
}

export interface Suggestions {
  /** The part of a word that is before the cursor. */
  readonly typed: string;
  readonly options: readonly Completion[];
}

/**
 * `before` is the cursor's line up to the cursor, and `line` its number.
 * The full machine is held back from a program that does not use it, unless nothing else matches.
 */
export function suggestionsAt(source: string, line: number, before: string, dialect: Dialect): Suggestions {
  const typed = typedWord(before);
  const { full, names } = namesAt(source, line, dialect);
  const matching = fitting(before.slice(0, before.length - typed.length), names, dialect).filter(
    ({ label, extended }) =>
      label.toUpperCase().startsWith(typed.toUpperCase()) && !(extended && dialect.core),
  );
  const simple = matching.filter(({ extended }) => !extended);
  return { typed, options: full || dialect.full || simple.length === 0 ? matching : simple };
}

export function typedWord(before: string): string {
  return /\.?[\p{L}\p{M}\p{Nd}_]*$/u.exec(before.slice(-80))?.[0] ?? '';
}

function fitting(text: string, names: readonly KnownName[], dialect: Dialect): Suggestion[] {
  const { set, meanings, standalone } = dialect;
  const { mnemonic, operands, comment, strays } = parseLine(text, set);
  const last = operands.at(-1);
  const isInQuotes =
    (last?.kind === 'quoted' && last.unclosed) ||
    [...strays, ...(last?.parts ?? [])].some((part) => /^['‘’]$/.test(part.text));
  if (comment || isInQuotes) return [];
  if (!mnemonic) return [...instructions(dialect), ...directives()];

  const own = (...kinds: KnownName['kind'][]): Suggestion[] =>
    names
      .filter(({ kind }) => kinds.includes(kind))
      .map((name) => ({
        label: name.text,
        detail: `line ${name.line}`,
        info: nameHelp(name, dialect),
        extended: true,
      }));
  const registers = (fits: (register: number) => boolean): Suggestion[] => [
    ...set.registers.flatMap((register, number) =>
      fits(number) && !registerRefusal(number, dialect)
        ? { label: register.name, info: meaningOf(register, meanings), extended: register.extended }
        : [],
    ),
    ...own('register'),
  ];
  // The named values all describe an arena.
  const named = (standalone ? [] : set.values).map(
    (value): Suggestion => ({
      label: value.name,
      detail: `${value.value}`,
      info: meaningOf(value, meanings),
    }),
  );
  const anyRegister = (): Suggestion[] => registers(() => true);
  if (last?.unclosed) return [...own('data', 'constant'), ...anyRegister()];

  const directive = findDirective(mnemonic.key)?.name;
  if (directive === '.word') return [...own('data', 'constant', 'code'), ...named];
  if (directive === '.equ')
    return operands.length === 1 ? [...anyRegister(), ...own('constant'), ...named] : [];
  if (directive === '.zero' || directive === '.stack') return operands.length === 0 ? own('constant') : [];

  const instruction = set.find(mnemonic.key);
  const writable = (): Suggestion[] =>
    registers((number) => number < WRITABLE_REGISTERS || (number === SP && instruction?.movesStack === true));
  switch (instruction?.operands[operands.length]) {
    case 'label':
      return [
        ...own('code', 'broken').map(({ label, detail }) => ({ label, detail })),
        ...(instruction.indirect ? writable().map((register) => ({ ...register, extended: true })) : []),
      ];
    case 'writable':
      return writable();
    case 'register':
      return anyRegister();
    case 'value':
      return [...anyRegister(), ...named, ...own('constant', 'data', 'code')];
    case 'address':
      return own('data').map((data) => ({ ...data, apply: `[${data.label}]` }));
    case 'event':
      return set.events.map((event) => ({
        label: event.name,
        info: meaningOf(event, meanings),
        extended: true,
      }));
    default:
      return [];
  }
}

function instructions(dialect: Dialect): Suggestion[] {
  const { set } = dialect;
  return [...set.names(), LBL_FORM.name].flatMap((name) => {
    const form = set.find(name) ?? LBL_FORM;
    if (instructionRefusal(form, dialect)) return [];
    const { title, text } = instructionHelp(name, dialect);
    return {
      label: name,
      detail: title.slice(name.length),
      info: text,
      apply: form.operands.length > 0 ? `${name} ` : name,
      extended: set.find(name)?.extended,
    };
  });
}

function directives(): Suggestion[] {
  return DIRECTIVES.map(({ name, syntax, summary }) => ({
    label: name,
    detail: syntax.slice(name.length),
    info: summary,
    apply: `${name} `,
    extended: true,
  }));
}
