import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Dialog, Shortlist } from '../../../ui/index.ts';
import { LibraryEntry, savedNote } from '../panels/library-entry.tsx';
import type { Program, ProgramLibrary } from '../state/program-library.ts';
import type { LadderProgram } from './ladder-program.ts';

/** Brings a program from the student's library to the ladder, or keeps the ladder's there. */
export function LibraryTools({
  library,
  program,
}: {
  library: ProgramLibrary;
  program: LadderProgram;
}): JSX.Element {
  const browsing = useSignal(false);
  const toggle = (): void => {
    browsing.value = !browsing.value;
    if (browsing.value) void library.refresh();
  };

  function open(chosen: Program): void {
    void program.open(chosen);
    toggle();
  }

  const programs = library.saved.value;
  return (
    <>
      <Button icon="open" label="Open" hint="A program from your library" onClick={toggle} />
      <Button icon="save" label="Save to your library" iconOnly onClick={() => program.save()} />
      {browsing.value && (
        <Dialog title="Your programs" onClose={toggle}>
          {programs.length === 0 && (
            <p class="empty">
              Your library is empty. Programs that you save here or in <a href="#/tanks">Tanks</a> will be
              listed.
            </p>
          )}
          <div>
            <Shortlist
              label="Find a program"
              things={programs}
              row={(saved) => (
                <li key={saved.id}>
                  <LibraryEntry name={saved.name} note={savedNote(saved)} onOpen={() => open(saved)} />
                </li>
              )}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
