import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../../../../ui/index.ts';
import { MAX_NOTE_LENGTH, NOTE_ICONS, type Note, type Place } from '../../../rules/view.ts';
import { NoteIcon } from '../../automap/index.ts';
import type { Session } from '../../session.ts';
import { CommandButton } from '../../widgets/command-button.tsx';

interface NoteFormProps {
  readonly session: Session;
  readonly place: Place;
  readonly note?: Note;
  readonly onMarked: () => void;
}

/** A note for one tile. An icon marks it at once, with whatever has been typed. */
export function NoteForm({ session, place, note, onMarked }: NoteFormProps): JSX.Element {
  const text = useSignal(note?.text ?? '');
  const marking = (icon: Note['icon']) =>
    ({ type: 'annotate', ...place, note: { icon, text: text.value } }) as const;
  const command = marking(note?.icon ?? 'note');
  const refusal = session.refusal(command);
  function mark(icon: Note['icon']): void {
    if (session.send(marking(icon)).ok) onMarked();
  }
  function submit(event: Event): void {
    event.preventDefault();
    mark(command.note.icon);
  }
  return (
    <form class="note-form" onSubmit={submit}>
      <div>
        <input
          type="text"
          aria-label="Note"
          placeholder="A note for this tile"
          maxLength={MAX_NOTE_LENGTH}
          value={text.value}
          onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        />
        <Button label="Mark" disabledBecause={refusal} />
      </div>
      <div>
        {NOTE_ICONS.map((icon) => (
          <button
            key={icon}
            type="button"
            class="button button-icon"
            aria-label={`Mark as ${icon}`}
            aria-pressed={note?.icon === icon}
            aria-disabled={refusal ? true : undefined}
            title={refusal ?? `Mark as ${icon}`}
            onClick={() => mark(icon)}
          >
            <NoteIcon icon={icon} />
          </button>
        ))}
        {note && (
          <CommandButton
            session={session}
            command={{ ...command, note: null }}
            label="Rub out"
            onDone={() => (text.value = '')}
          />
        )}
      </div>
      <p class="muted">{refusal}</p>
    </form>
  );
}
