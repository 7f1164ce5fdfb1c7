import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, Confirm } from '../../../../ui/index.ts';
import type { Classroom } from '../state/classroom.ts';
import { DropZone } from './drop-zone.tsx';
import { EntryList } from './entry-list.tsx';

export function ClassPanel({ classroom }: { classroom: Classroom }): JSX.Element {
  const { roll, jobs } = classroom;
  const { busyBecause } = jobs;
  const clearing = useSignal(false);
  const [ready, rejected] = [roll.entrants.value.length, roll.rejected.value.length];
  const removed = roll.removed.value;

  // The button that had the focus goes whenever the class fills or empties.
  const heading = useRef<HTMLHeadingElement>(null);
  const size = useRef(ready + rejected);
  useLayoutEffect(() => {
    if (size.current !== ready + rejected && document.activeElement === document.body)
      heading.current?.focus();
    size.current = ready + rejected;
  });

  return (
    <section class="class-panel panel" aria-label="The class">
      <h1 ref={heading} tabIndex={-1}>
        Class tournament
      </h1>
      <DropZone roll={roll} busyBecause={busyBecause} />
      <label
        class="check"
        title={busyBecause ?? 'Rejects a program that goes beyond the 15 core instructions'}
      >
        <input
          type="checkbox"
          checked={roll.core.value}
          aria-disabled={busyBecause !== undefined}
          onClick={(event) => busyBecause && event.preventDefault()}
          onChange={({ currentTarget }) => roll.limitToCore(currentTarget.checked)}
        />
        Core instructions only
      </label>
      {ready + rejected > 0 && (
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
      {roll.isMixed.value && (
        <Button
          label="Remove the sample class"
          disabledBecause={busyBecause}
          onClick={() => roll.removeSample()}
        />
      )}
      <EntryList roll={roll} busyBecause={busyBecause} />
      {removed && (
        <div class="class-count">
          <p role="status">
            Removed <bdi>{removed.name}</bdi>.
          </p>
          <Button icon="undo" label="Undo" disabledBecause={busyBecause} onClick={() => roll.undoRemoval()} />
        </div>
      )}
      {clearing.value && (
        <Confirm
          title="Remove the whole class?"
          action="Remove all"
          onConfirm={() => classroom.clear()}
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
