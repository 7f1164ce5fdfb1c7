import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Dialog } from '../../../ui/index.ts';
import { MAX_NAME } from '../state/library.ts';
import { type ProgramLibrary, tidyName } from '../state/program-library.ts';

export interface NameDialogProps {
  readonly purpose: 'save' | 'rename';
  readonly library: ProgramLibrary;
  readonly initial: string;
  readonly onName: (name: string) => void;
  readonly onClose: () => void;
}

/** Asks for a program's name. Saving may replace another program, after saying so; renaming may not. */
export function NameDialog({ purpose, library, initial, onName, onClose }: NameDialogProps): JSX.Element {
  const typed = useSignal(initial);
  const name = tidyName(typed.value);
  const holder = library.byName(name);
  const taken = holder !== undefined && !(purpose === 'rename' && holder.name === initial);
  const replaces = taken && purpose === 'save';
  const clash = taken ? `You already have a program called "${holder.name}".` : undefined;
  const verb = purpose === 'save' ? 'Save' : 'Rename';

  function submit(event: Event): void {
    event.preventDefault();
    onClose();
    onName(name);
  }

  return (
    <Dialog title={`${verb} program`} onClose={onClose}>
      <form onSubmit={submit}>
        <label class="field">
          Name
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
