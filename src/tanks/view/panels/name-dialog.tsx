import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Dialog } from '../../../ui/index.ts';
import { type Library, MAX_NAME, type Saved } from '../state/library.ts';

interface Props<T extends S & Saved, S> {
  readonly library: Library<T, S>;
  /** The id of what is being renamed. Without it, the dialog is for saving. */
  readonly renaming?: string;
  readonly label?: string;
  readonly initial: string;
  readonly onName: (name: string) => void;
  readonly onClose: () => void;
}

/** Asks for a program's or an arena's name. Saving may replace another, after saying so; renaming may not. */
export function NameDialog<T extends S & Saved, S>(props: Props<T, S>): JSX.Element {
  const { library, renaming, label = 'Name', initial, onName, onClose } = props;
  const { noun, nameOf, tidyName } = library.kind;
  const typed = useSignal(initial);
  const name = typed.value.trim() && tidyName(typed.value);
  const holder = library.byName(name, renaming);
  const replaces = holder !== undefined && renaming === undefined;
  const clash =
    holder && `You already have ${noun === 'arena' ? 'an' : 'a'} ${noun} called "${nameOf(holder)}".`;
  const verb = renaming === undefined ? 'Save' : 'Rename';

  function submit(event: Event): void {
    event.preventDefault();
    onClose();
    onName(name);
  }

  return (
    <Dialog title={`${verb} ${noun}`} onClose={onClose}>
      <form onSubmit={submit}>
        <label class="field">
          {label}
          <input
            type="text"
            autofocus
            autocomplete="off"
            maxLength={MAX_NAME}
            value={typed.value}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => {
              typed.value = event.currentTarget.value;
            }}
          />
        </label>
        <p class="field-problem" role="status">
          {clash} {replaces && 'Replacing it cannot be undone.'}
        </p>
        <div class="dialog-actions">
          <Button label="Cancel" onClick={onClose} />
          {replaces ? (
            <Button label="Replace" kind="danger" />
          ) : (
            <Button
              label={verb}
              kind="primary"
              disabledBecause={name === '' ? 'Type a name first.' : clash}
            />
          )}
        </div>
      </form>
    </Dialog>
  );
}
