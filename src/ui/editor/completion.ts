import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { LBL_FORM, parseLine, WRITABLE_REGISTERS } from '../../vm/index.ts';
import { type Dialect, meaningOf } from './dialect.ts';
import { instructionHelp, labelsIn } from './help.ts';

/** Offers only what may stand at the cursor: an instruction, or the kind of operand that comes next. */
export function completion(language: () => Dialect, source: typeof complete = complete): Extension {
  return [
    // Nothing is chosen at first, so Enter starts a new line unless the student has gone into the list.
    autocompletion({
      override: [(context) => source(context, language())],
      icons: false,
      selectOnOpen: false,
    }),
    keymap.of([
      {
        key: 'Tab',
        run: (view) =>
          acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view)),
      },
    ]),
  ];
}

function complete(context: CompletionContext, language: Dialect): CompletionResult | null {
  const line = context.state.doc.lineAt(context.pos);
  const before = line.text.slice(0, context.pos - line.from);
  const typed = /[\p{L}\p{M}\p{Nd}_]*$/u.exec(before.slice(-80))?.[0] ?? '';
  if (typed === '' && !context.explicit) return null;

  const options = optionsAfter(before.slice(0, before.length - typed.length), context, language).filter(
    ({ label }) => label.toUpperCase().startsWith(typed.toUpperCase()),
  );
  const whole = options.some(({ label }) => label.toUpperCase() === typed.toUpperCase());
  return whole && !context.explicit ? null : { from: context.pos - typed.length, options, filter: false };
}

function optionsAfter(text: string, context: CompletionContext, language: Dialect): Completion[] {
  const { set, meanings } = language;
  const { mnemonic, operands, comment } = parseLine(text, set);
  if (comment) return [];
  if (!mnemonic) return instructions(language);

  const kind = set.find(mnemonic.key)?.operands[operands.length];
  const registers = set.registers.map((register) => ({
    label: register.name,
    info: meaningOf(register, meanings),
  }));
  switch (kind) {
    case 'label':
      return labelsIn(context.state.doc, set).map(({ text: label, line }) => ({
        label,
        detail: `line ${line}`,
      }));
    case 'writable':
      return registers.slice(0, WRITABLE_REGISTERS);
    case 'register':
      return registers;
    case 'value':
      return [
        ...registers,
        ...set.values.map((named) => ({
          label: named.name,
          detail: `${named.value}`,
          info: meaningOf(named, meanings),
        })),
      ];
    default:
      return [];
  }
}

function instructions(language: Dialect): Completion[] {
  const { set, core } = language;
  return [...set.names(), LBL_FORM.name].flatMap((name) => {
    const form = set.find(name) ?? LBL_FORM;
    if (core && !form.core) return [];
    const { title, text } = instructionHelp(name, language);
    return {
      label: name,
      detail: title.slice(name.length),
      info: text,
      apply: form.operands.length > 0 ? `${name} ` : name,
    };
  });
}
