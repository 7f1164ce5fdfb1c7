import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, Dialog, Shortlist } from '../../../ui/index.ts';
import { COLOURS, TANK_NAMES } from '../../index.ts';
import { Emblem } from '../panels/emblem.tsx';
import { ExampleList } from '../panels/example-list.tsx';
import { LibraryEntry, savedNote } from '../panels/library-entry.tsx';
import { chooseProgramFile, readProgramFile } from '../program-file.ts';
import { announceKept } from '../save-notices.ts';
import { BLANK_DRAFT, draftDataOf } from '../state/draft.ts';
import type { MeleeState } from '../state/melee-state.ts';
import type { Program } from '../state/program-library.ts';

interface Props {
  readonly state: MeleeState;
  readonly tank: number;
  readonly onClose: () => void;
}

/** Chooses one tank's program, and leaves the others' as they are. */
export function ProgramDialog({ state, tank, onClose }: Props): JSX.Element {
  const { library } = state;
  const problem = useSignal('');
  useEffect(() => void library.refresh(), [library]);
  const drafts = state.tankDrafts.value;
  const sharers = state.sharersOf(tank);
  const others = [...drafts.keys()].filter((other) => other !== tank);
  const firsts = others.filter((other) => other === others.find((each) => drafts[each] === drafts[other]));

  async function finish(change: Promise<Program[]>): Promise<void> {
    const kept = await change;
    onClose();
    announceKept(kept);
  }

  async function chooseFile(): Promise<void> {
    const file = await chooseProgramFile();
    const read = file && (await readProgramFile(file));
    if (typeof read === 'string') problem.value = read;
    else if (read) await finish(state.give(tank, read, true));
  }

  return (
    <Dialog title={`Choose ${TANK_NAMES[tank]}'s program`} wide onClose={onClose}>
      <div class="library-actions">
        <Button icon="add" label="New program" onClick={() => finish(state.give(tank, BLANK_DRAFT))} />
        <Button icon="upload" label="Open a file…" onClick={chooseFile} />
      </div>
      <p class="field-problem" role="status">
        {problem}
      </p>
      <div class="library">
        <section>
          <h3>Another tank's</h3>
          <p class="muted">An edit to a shared program changes every tank that runs it.</p>
          <ul class="other-programs">
            {firsts.map((other) => (
              <li key={other} class={`side-${COLOURS[other]}`}>
                <Emblem side={COLOURS[other]} />
                <span>
                  <b>{TANK_NAMES[other]}</b> <span translate={false}>{drafts[other].data.value.name}</span>
                </span>
                <Button
                  label="Share"
                  hint={`Share ${TANK_NAMES[other]}'s program`}
                  disabledBecause={sharers.includes(other) ? 'They share it already.' : undefined}
                  onClick={() => finish(state.share(tank, other))}
                />
                <Button
                  label="Copy"
                  hint={`Copy ${TANK_NAMES[other]}'s program`}
                  onClick={() => finish(state.copy(tank, other))}
                />
              </li>
            ))}
          </ul>
          <h3>Your programs</h3>
          {library.saved.value.length === 0 && <p class="empty">None yet.</p>}
          <Shortlist
            label="Find a program"
            things={library.saved.value}
            row={(program) => (
              <li key={program.id}>
                <LibraryEntry
                  name={program.name}
                  note={savedNote(program)}
                  onOpen={() => finish(state.give(tank, draftDataOf(program)))}
                />
              </li>
            )}
          />
        </section>
        <ExampleList
          examples={state.examples}
          set={state.language.value.set}
          onOpen={(bot) => finish(state.give(tank, draftDataOf(bot)))}
        />
      </div>
    </Dialog>
  );
}
