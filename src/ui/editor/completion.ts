import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import type { Dialect } from './dialect.ts';
import { suggestionsAt, typedWord } from './suggestions.ts';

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
  if (typedWord(before) === '' && !context.explicit) return null;

  const { typed, options } = suggestionsAt(context.state.doc.toString(), line.number, before, language);
  const whole = options.some(({ label }) => label.toUpperCase() === typed.toUpperCase());
  return whole && !context.explicit ? null : { from: context.pos - typed.length, options, filter: false };
}
