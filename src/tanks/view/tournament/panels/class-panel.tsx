import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Confirm } from '../../../../ui/index.ts';
import { canPlay } from '../../../tournament/index.ts';
import type { Classroom } from '../state/classroom.ts';
import { DropZone } from './drop-zone.tsx';
import { EntryList } from './entry-list.tsx';
import { ModChoice } from './mod-choice.tsx';
import { SkippedList } from './skipped-list.tsx';

export function ClassPanel({ classroom }: { classroom: Classroom }): JSX.Element {
  const { classEntries, jobs } = classroom;
  const { busyBecause } = jobs;
  const clearing = useSignal(false);
  const { roster, files } = classEntries.list.value;
  const ready = classroom.entries.value.filter(canPlay).length;
  const rejected = classroom.entries.value.length - ready;
  const removed = classEntries.removed.value;

  return (
    <section class="class-panel panel" aria-label="The class">
      <h1>Class tournament</h1>
      <DropZone classEntries={classEntries} busyBecause={busyBecause} />
      <ModChoice classroom={classroom} />
      {(files.length > 0 || classroom.rules.value.files.length > 0) && (
        <div class="class-count">
          <h2>
            {ready.toLocaleString('en')} ready
            {rejected > 0 && <span>, {rejected.toLocaleString('en')} rejected</span>}
          </h2>
          <Button
            label="Remove all"
            kind="quiet"
            disabledBecause={busyBecause}
            onClick={() => {
              clearing.value = true;
            }}
          />
        </div>
      )}
      {classEntries.isMixed.value && (
        <Button
          label="Remove the sample class"
          disabledBecause={busyBecause}
          onClick={() => classEntries.removeSample()}
        />
      )}
      {roster.warning && <p class="class-warning">{roster.warning}</p>}
      <EntryList classroom={classroom} />
      <SkippedList skipped={roster.skipped} />
      {removed && (
        <div class="class-count">
          <p role="status">
            Removed <bdi>{removed.name}</bdi>.
          </p>
          <Button
            icon="undo"
            label="Undo"
            disabledBecause={busyBecause}
            onClick={() => classEntries.undoRemoval()}
          />
        </div>
      )}
      {clearing.value && (
        <Confirm
          title="Remove the whole class?"
          action="Remove all"
          onConfirm={() => classEntries.clear()}
          onClose={() => {
            clearing.value = false;
          }}
        >
          The entries, the results and the grades will go from this browser. The files on your computer stay
          as they are.
        </Confirm>
      )}
    </section>
  );
}
