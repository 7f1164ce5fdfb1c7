import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../../../ui/index.ts';
import { counted } from '../../../academy/index.ts';
import { canPlay, describeError, type Entry, errorsOf, isBlank } from '../../../tournament/index.ts';
import type { Classroom } from '../state/classroom.ts';

/** An essay handed in by mistake has an error on every line. */
const MAX_ERRORS_SHOWN = 20;

/** The rejected and the blank entries come first, since they need the teacher. */
export function EntryList({ classroom }: { classroom: Classroom }): JSX.Element | null {
  const { classEntries } = classroom;
  const { busyBecause } = classroom.jobs;
  const all = classroom.entries.value;
  const list = useRef<HTMLUListElement>(null);
  const entrants = all.filter(canPlay).sort((a, b) => Number(isBlank(b)) - Number(isBlank(a)));
  const entries = [...all.filter((entry) => !canPlay(entry)), ...entrants];
  if (entries.length === 0) return null;

  function remove(index: number): void {
    const rows = list.current?.children;
    (rows?.[index + 1] ?? rows?.[index - 1])?.querySelector('button')?.focus();
    classEntries.remove(entries[index]);
  }

  return (
    <>
      <button
        type="button"
        class="link skip-entries"
        onClick={() => document.querySelector<HTMLElement>('.classroom-work [aria-selected=true]')?.focus()}
      >
        Skip the list of entries
      </button>
      <ul class="class-list" aria-label="Entries" ref={list}>
        {entries.map((entry, index) => (
          <li key={entry.name} class={canPlay(entry) ? undefined : 'class-rejected'}>
            <strong title={entry.file}>
              <bdi>{entry.name}</bdi> <LateMark entry={entry} />
            </strong>
            {canPlay(entry) && (
              <span class={isBlank(entry) ? 'muted class-blank' : 'muted'}>
                {counted(entry.lines.length, 'instruction')}
              </span>
            )}
            <Button
              icon="close"
              label={`Remove ${entry.name}`}
              iconOnly
              kind="quiet"
              disabledBecause={busyBecause}
              onClick={() => remove(index)}
            />
            {!canPlay(entry) && <Errors entry={entry} />}
          </li>
        ))}
      </ul>
    </>
  );
}

export function LateMark({ entry }: { entry: Entry }): JSX.Element | null {
  return entry.student.late ? <span class="late-mark">late</span> : null;
}

function Errors({ entry }: { entry: Entry }): JSX.Element {
  const [first, ...rest] = errorsOf(entry);
  return (
    <div class="class-errors">
      <p class="muted">
        <bdi>{entry.file}</bdi>
      </p>
      <p>{describeError(first)}</p>
      {rest.length > 0 && (
        <details>
          <summary>{counted(rest.length, 'more error')}</summary>
          {rest.slice(0, MAX_ERRORS_SHOWN).map((error) => (
            <p key={error}>{describeError(error)}</p>
          ))}
          {rest.length > MAX_ERRORS_SHOWN && <p>And {rest.length - MAX_ERRORS_SHOWN} more.</p>}
        </details>
      )}
    </div>
  );
}
