import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { type BuiltIn, C_KEYWORDS, TANK_H } from '../../../compiler/index.ts';
import { type Dialect, meaningOf, meaningsIn } from '../dialect.ts';
import { type Help, renderHelp } from '../help.ts';
import { cTokens, tokenAt } from './tokens.ts';

export interface HeaderEntry extends Help {
  readonly name: string;
  readonly kind: 'action' | 'function' | 'value';
}

function entryOf(
  { name, signature, summary, instruction, sensor, operands }: BuiltIn,
  dialect: Dialect,
): HeaderEntry {
  const { set, standalone } = dialect;
  const meanings = meaningsIn(dialect);
  // Another machine's help for an instruction with operands speaks of registers, so C has its own.
  const meaning = meanings?.[operands.length === 0 ? (instruction ?? sensor ?? name) : name];
  const isAction = !standalone && set.find(instruction ?? '')?.action;
  return { name, kind: isAction ? 'action' : 'function', title: signature, text: meaning ?? summary };
}

/** What tank.h gives a program in this dialect. */
export function headerOf(dialect: Dialect): HeaderEntry[] {
  const { set, meanings, standalone } = dialect;
  const functions = TANK_H.filter(({ needsArena }) => !(standalone && needsArena));
  const values = (standalone ? [] : set.values).map((named): HeaderEntry => {
    const { name, value } = named;
    return { name, kind: 'value', title: `${name} = ${value}`, text: meaningOf(named, meanings) };
  });
  return [...functions.map((each) => entryOf(each, dialect)), ...values];
}

const helpOf = ({ title, text, kind }: HeaderEntry): Help => ({
  title,
  text: kind === 'action' ? `${text} Ends the turn.` : text,
});

export function cHelpOnHover(dialect: Dialect): Extension {
  return hoverTooltip(({ state }, position, side) => {
    const token = tokenAt(state, position - (side < 0 ? 1 : 0));
    const isOurs = token?.role === 'action' || token?.role === 'named';
    const entry = isOurs && headerOf(dialect).find(({ name }) => name === token.text);
    if (!entry) return null;
    return {
      pos: token.from,
      end: token.to,
      above: true,
      create: () => ({ dom: renderHelp(helpOf(entry)) }),
    };
  });
}

/** Offers the program's own names, then tank.h and the keywords. */
export function completeC(context: CompletionContext, dialect: Dialect): CompletionResult | null {
  const { state, pos, explicit } = context;
  const token = tokenAt(state, pos - 1);
  const isWord = token?.kind === 'name' || token?.kind === 'keyword';
  if (!isWord && !(explicit && (!token || token.kind === 'symbol'))) return null;
  const from = isWord ? token.from : pos;
  const typed = state.sliceDoc(from, pos);

  const header = headerOf(dialect).map((entry): Completion => {
    const { name, title, kind } = entry;
    const detail = title.slice(title.indexOf(kind === 'value' ? ' ' : '('));
    const call = detail === '(void)' ? '()' : '(';
    const isBare = kind === 'value' || state.sliceDoc(pos, pos + 1) === '(';
    return { label: name, detail, info: helpOf(entry).text, apply: isBare ? name : name + call };
  });
  const names = state
    .field(cTokens)
    .filter(
      (other) => other.kind === 'name' && other !== token && !other.role?.match(/action|named|directive/),
    );
  const own = [...new Set(names.map(({ text }) => text))];
  const options = [
    ...own.map((label) => ({ label })),
    ...header.filter(({ label }) => !own.includes(label)),
    ...C_KEYWORDS.map((label) => ({ label })),
  ].filter(({ label }) => label.toLowerCase().startsWith(typed.toLowerCase()));
  const isWhole = options.some(({ label }) => label === typed);
  return isWhole && !explicit ? null : { from, options, filter: false };
}
