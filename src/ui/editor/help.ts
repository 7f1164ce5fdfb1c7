import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import {
  findDirective,
  isString,
  type KnownName,
  LBL_FORM,
  namesAt,
  type Register,
  type RoledToken,
  readQuoted,
  rolesOf,
  SP,
  syntaxOf,
} from '../../vm/index.ts';
import { type Dialect, meaningOf, meaningsIn } from './dialect.ts';

export interface Help {
  readonly title: string;
  readonly text: string;
}

export function instructionHelp(name: string, dialect: Dialect): Help {
  const instruction = dialect.set.find(name);
  const form = instruction ?? LBL_FORM;
  const summary = meaningOf(form, meaningsIn(dialect));
  return {
    title: syntaxOf({ name, operands: form.operands }),
    text: instruction?.action && !dialect.standalone ? `${summary} Ends the turn.` : summary,
  };
}

export function registerHelp(register: Register, { set, meanings }: Dialect): string {
  const writing = register === set.registers[SP] ? register.changedBy : register.changedBy && 'Read-only.';
  return meaningOf(register, meanings) + (writing ? ` ${writing}` : '');
}

export function nameHelp({ kind, value, size, line }: KnownName, { set }: Dialect): string {
  if (kind === 'data')
    return `The data on line ${line}: ${size} ${size === 1 ? 'word' : 'words'} at address ${value}.`;
  if (kind === 'register') return `A name for ${set.registers[value ?? 0].name}, from line ${line}.`;
  if (kind === 'constant') return `The constant ${value}, from line ${line}.`;
  return `The ${kind === 'code' ? 'label' : 'name'} on line ${line}.`;
}

/** `names` gives those that can be used on the token's line. */
export function helpFor(
  token: RoledToken,
  names: () => readonly KnownName[],
  dialect: Dialect,
): Help | undefined {
  const { role, key, text } = token;
  const { set, meanings } = dialect;
  switch (role) {
    case 'action':
    case 'instruction':
      return instructionHelp(key, dialect);
    case 'directive': {
      const directive = findDirective(key);
      return directive && { title: directive.syntax, text: directive.summary };
    }
    case 'register':
      return { title: key, text: registerHelp(set.registers[set.findRegister(key) ?? 0], dialect) };
    case 'named': {
      const named = set.findValue(key);
      return named && { title: `${key} = ${named.value}`, text: meaningOf(named, meanings) };
    }
    case 'event': {
      const event = set.events.find(({ name }) => name === key);
      return event && { title: key, text: meaningOf(event, meanings) };
    }
    case 'quoted':
      return quotedHelp(token);
    case 'place':
    case 'target':
    case 'constant':
    case 'name': {
      const name = names().find((known) => known.key === key);
      if (role === 'place' && name?.kind !== 'data') {
        return { title: text, text: 'A label: a place to jump to. It takes no time.' };
      }
      return name && { title: text, text: nameHelp(name, dialect) };
    }
    default:
      return undefined;
  }
}

function quotedHelp(token: RoledToken): Help | undefined {
  const units = readQuoted(token);
  if (!Array.isArray(units)) return undefined;
  if (isString(token))
    return { title: 'Text', text: `Words of memory: ${units.length + 1}, with the 0 at the end.` };
  return units.length === 1
    ? { title: `${token.text} = ${units[0]}`, text: 'A character is a number.' }
    : undefined;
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
    // Only the set: whether the core alone is allowed can change while the editor lives.
    const names = (): readonly KnownName[] =>
      namesAt(doc.toString(), line.number, { set: dialect.set }).names;
    const help = token && helpFor(token, names, dialect);
    if (!help) return null;
    return {
      pos: line.from + token.from,
      end: line.from + token.to,
      above: true,
      create: () => ({ dom: renderHelp(help) }),
    };
  });
}
