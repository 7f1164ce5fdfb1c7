import { quote } from '../../vm/index.ts';
import { changeTo, Nesting, refuse, removal, spanOf } from '../errors.ts';
import { type Token, tokenize } from './tokenize.ts';

/** Each name that a macro replaces counts too. These are far above what a program that fits the machine needs. */
const MAX_TOKENS = 60_000;
const MAX_CHARACTERS = 300_000;

const HEADER = /^(?:<stdio\.h>|<tank\.h>|["“](?:stdio|tank)\.h["”])$/;
const DIGRAPHS = new Map(Object.entries({ '<:': '[', ':>': ']', '<%': '{', '%>': '}', '%:': '#' }));

/** The tokens that the parser reads: comments dropped, directives obeyed and macros replaced. */
export function preprocess(source: string): Token[] {
  const macros = new Map<string, readonly Token[]>();
  const expanding = new Set<string>();
  const nesting = new Nesting();
  const output: Token[] = [];
  let tokens = 0;
  let characters = 0;

  const count = (token: Token, use: Token): void => {
    characters += token.text.length;
    if (++tokens <= MAX_TOKENS && characters <= MAX_CHARACTERS) return;
    const most = `${MAX_TOKENS.toLocaleString('en')} words and symbols, and ${MAX_CHARACTERS.toLocaleString('en')} characters`;
    refuse(use, `This program is too long: with its macros replaced, it may have ${most}.`);
  };
  const expand = (token: Token, use: Token): void => {
    count(token, use);
    const body = macros.get(token.text);
    if (!body || expanding.has(token.text)) {
      output.push(token === use ? token : { ...token, ...spanOf(use) });
      return;
    }
    expanding.add(token.text);
    nesting.inside(use, () => {
      for (const inner of body) expand(inner, use);
    });
    expanding.delete(token.text);
  };

  let directive: Token[] | undefined;
  for (const token of tokenize(source)) {
    if (!isCode(token)) continue;
    if (token.startsLine) {
      if (directive) obey(directive, macros);
      directive = token.text === '#' ? [] : undefined;
    }
    if (directive) directive.push(token);
    else expand(token, token);
  }
  if (directive) obey(directive, macros);

  const to = output.at(-1)?.to ?? 0;
  return [
    ...output,
    { kind: 'end', text: '', from: Math.max(0, to - 1), to, startsLine: true, followsSpace: true },
  ];
}

function isCode(token: Token): boolean {
  const { kind, text, from } = token;
  if (kind === 'unclosed' && text.startsWith('/*')) {
    refuse({ from, to: from + 2 }, 'This comment never ends. Close it with */.');
  }
  if (kind === 'unclosed') refuse(token, `This ${text[0]} has no closing quote on its line.`);
  if (text === '—')
    refuse(token, 'This long dash could be - or --. Type the one that you mean.', changeTo(token, '--'));
  if (kind === 'stray') refuse(token, `${quote(text)} has no meaning in C.`, removal(token, 'it'));
  if (kind === 'comment' && /^\/\/.*\?\?\/\s*$|\*\?\?\/[ \t]*\n/.test(text)) {
    refuse(token, '??/ is a trigraph, which some compilers read as joining two lines of this comment.');
  }
  const meant = DIGRAPHS.get(text);
  if (meant)
    refuse(token, `Tank C does not have digraphs. For ${text}, write ${meant}.`, changeTo(token, meant));
  return kind !== 'comment';
}

function spell(tokens: readonly Token[]): string {
  return tokens.map(({ text, followsSpace }, i) => (followsSpace && i > 0 ? ` ${text}` : text)).join('');
}

function obey([hash, word, ...rest]: readonly Token[], macros: Map<string, readonly Token[]>): void {
  if (!word) return;
  const at = spanOf(hash, rest.at(-1) ?? word);
  if (word.text === 'define') define(word, rest, macros);
  else if (word.text !== 'include') {
    refuse(
      at,
      `Tank C does not have ${quote(`#${word.text}`)}, only #define and #include. A comment starts with //.`,
    );
  } else if (!HEADER.test(spell(rest))) {
    const message = `Tank C cannot #include ${quote(spell(rest))}. It has only <stdio.h> and "tank.h", and needs neither.`;
    refuse(at, message, removal(at, 'the #include'));
  }
}

function define(word: Token, [name, ...body]: readonly Token[], macros: Map<string, readonly Token[]>): void {
  if ((name?.kind !== 'name' && name?.kind !== 'keyword') || /^(defined|__[A-Z_]+__)$/.test(name.text)) {
    refuse(name ?? word, '#define needs a name of your own and a value, as in #define STEPS 5.');
  }
  if (body.length > 0 && !body[0].followsSpace) {
    if (body[0].text !== '(') refuse(body[0], 'Put a space between the name and its value: #define STEPS 5.');
    refuse(spanOf(name, body[0]), 'Tank C does not have function-like macros. Write a function.');
  }
  const paste = body.find(({ text }) => text === '##' || text === '__VA_ARGS__');
  if (paste) refuse(paste, `Tank C does not have ${paste.text} in macros.`);
  const earlier = macros.get(name.text);
  if (earlier && spell(earlier) !== spell(body)) {
    refuse(name, `${quote(name.text)} is already defined as something else. Give this one another name.`);
  }
  macros.set(name.text, body);
}
