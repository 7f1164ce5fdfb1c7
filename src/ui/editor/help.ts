import type { Extension, Text } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import {
  type InstructionSet,
  LBL_FORM,
  NAMED_VALUES,
  REGISTERS,
  type RoledToken,
  rolesOf,
  syntaxOf,
} from '../../vm/index.ts';

export interface Help {
  readonly title: string;
  readonly text: string;
}

export interface Place extends RoledToken {
  readonly line: number;
}

/** Every label that the text defines. */
export function placesIn(doc: Text, set: InstructionSet): Place[] {
  return [...doc.iterLines()].flatMap((text, i) =>
    rolesOf(text, set).flatMap((token) => (token.role === 'place' ? { ...token, line: i + 1 } : [])),
  );
}

export function instructionHelp(name: string, set: InstructionSet): Help {
  const instruction = set.find(name);
  const { operands, summary } = instruction ?? LBL_FORM;
  return {
    title: syntaxOf({ name, operands }),
    text: instruction?.action ? `${summary} Ends the turn.` : summary,
  };
}

function helpFor({ role, key, text }: RoledToken, doc: Text, set: InstructionSet): Help | undefined {
  if (role === 'action' || role === 'instruction') return instructionHelp(key, set);
  if (role === 'target') {
    const place = placesIn(doc, set).find((label) => label.key === key);
    return place && { title: text, text: `The label on line ${place.line}.` };
  }
  if (role === 'place') return { title: text, text: 'A label: a place to jump to. It takes no time.' };

  const register = role === 'register' && REGISTERS.find(({ name }) => name === key);
  if (register)
    return { title: key, text: register.changedBy ? `${register.summary} Read-only.` : register.summary };
  const named = role === 'named' && NAMED_VALUES.find(({ name }) => name === key);
  return named ? { title: `${key} = ${named.value}`, text: named.summary } : undefined;
}

function render({ title, text }: Help): HTMLElement {
  const dom = Object.assign(document.createElement('div'), { className: 'editor-help' });
  dom.append(Object.assign(document.createElement('code'), { textContent: title }), text);
  return dom;
}

/** Explains the word under the pointer. */
export function helpOnHover(set: InstructionSet): Extension {
  return hoverTooltip(({ state: { doc } }, position, side) => {
    const line = doc.lineAt(position);
    const at = position - line.from - (side < 0 ? 1 : 0);
    const token = rolesOf(line.text, set).find(({ from, to }) => from <= at && at < to);
    const help = token && helpFor(token, doc, set);
    if (!help) return null;
    return {
      pos: line.from + token.from,
      end: line.from + token.to,
      above: true,
      create: () => ({ dom: render(help) }),
    };
  });
}
