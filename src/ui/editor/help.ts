import type { Extension, Text } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import type { Register } from '../../vm/index.ts';
import { type InstructionSet, LBL_FORM, type RoledToken, rolesOf, syntaxOf } from '../../vm/index.ts';
import { type Dialect, type Meanings, meaningOf } from './dialect.ts';

export interface Help {
  readonly title: string;
  readonly text: string;
}

export interface LabelDefinition extends RoledToken {
  readonly line: number;
}

/** Every label that the text defines. */
export function labelsIn(doc: Text, set: InstructionSet): LabelDefinition[] {
  return [...doc.iterLines()].flatMap((text, i) =>
    rolesOf(text, set).flatMap((token) => (token.role === 'place' ? { ...token, line: i + 1 } : [])),
  );
}

export function instructionHelp(name: string, { set, meanings }: Dialect): Help {
  const instruction = set.find(name);
  const form = instruction ?? LBL_FORM;
  const summary = meaningOf(form, meanings);
  return {
    title: syntaxOf({ name, operands: form.operands }),
    text: instruction?.action ? `${summary} Ends the turn.` : summary,
  };
}

export function registerHelp(register: Register, meanings?: Meanings): string {
  return meaningOf(register, meanings) + (register.changedBy ? ' Read-only.' : '');
}

function helpFor({ role, key, text }: RoledToken, doc: Text, dialect: Dialect): Help | undefined {
  const { set, meanings } = dialect;
  if (role === 'action' || role === 'instruction') return instructionHelp(key, dialect);
  if (role === 'target') {
    const place = labelsIn(doc, set).find((label) => label.key === key);
    return place && { title: text, text: `The label on line ${place.line}.` };
  }
  if (role === 'place') return { title: text, text: 'A label: a place to jump to. It takes no time.' };

  const register = role === 'register' && set.registers.find(({ name }) => name === key);
  if (register) return { title: key, text: registerHelp(register, meanings) };
  const named = role === 'named' && set.values.find(({ name }) => name === key);
  return named ? { title: `${key} = ${named.value}`, text: meaningOf(named, meanings) } : undefined;
}

export function renderHelp({ title, text }: Help): HTMLElement {
  const dom = Object.assign(document.createElement('div'), { className: 'editor-help' });
  dom.translate = true;
  dom.append(Object.assign(document.createElement('code'), { textContent: title, translate: false }), text);
  return dom;
}

/** Explains the word under the pointer. */
export function helpOnHover(dialect: Dialect): Extension {
  return hoverTooltip(({ state: { doc } }, position, side) => {
    const line = doc.lineAt(position);
    const at = position - line.from - (side < 0 ? 1 : 0);
    const token = rolesOf(line.text, dialect.set).find(({ from, to }) => from <= at && at < to);
    const help = token && helpFor(token, doc, dialect);
    if (!help) return null;
    return {
      pos: line.from + token.from,
      end: line.from + token.to,
      above: true,
      create: () => ({ dom: renderHelp(help) }),
    };
  });
}
