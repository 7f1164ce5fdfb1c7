import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { withPlainLineEnds } from '../../../ui/editor/index.ts';
import { Button, Dialog, dateText, Shortlist } from '../../../ui/index.ts';
import { LibraryEntry } from '../panels/library-entry.tsx';
import { announceProgramSaved } from '../save-notices.ts';
import type { Program, ProgramLibrary } from '../state/program-library.ts';
import type { LessonEditor } from './lesson-editor.ts';

/** Brings a program from the student's library to the ladder, or keeps the ladder's there. */
export function LibraryTools({
  library,
  lessonEditor,
}: {
  library: ProgramLibrary;
  lessonEditor: LessonEditor;
}): JSX.Element {
  const browsing = useSignal(false);
  const toggle = (): void => {
    browsing.value = !browsing.value;
    if (browsing.value) void library.refresh();
  };
  const copyInLibrary = (): Program | undefined => library.byText(lessonEditor);

  async function keep(wanted: string, news: string): Promise<void> {
    const program = await library.put(library.freeName(wanted), lessonEditor);
    announceProgramSaved(program, `${news} in your library as "${program.name}".`);
  }

  async function save(): Promise<void> {
    // Its copy may have been deleted on another screen.
    await library.refresh();
    const copy = copyInLibrary();
    if (copy) announceProgramSaved(copy, `This program is already in your library, as "${copy.name}".`);
    else void keep('challenger', 'Saved');
  }

  function open({ source }: Program): void {
    if (lessonEditor.source !== lessonEditor.starter && lessonEditor.source.trim() !== '' && !copyInLibrary())
      void keep('challenger (draft)', 'What was in the editor is kept');
    lessonEditor.write(withPlainLineEnds(source));
    toggle();
  }

  const programs = library.saved.value;
  return (
    <>
      <Button icon="open" label="Open" hint="A program from your library" onClick={toggle} />
      <Button icon="save" label="Save to your library" iconOnly onClick={save} />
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
              row={(program) => (
                <li key={program.id}>
                  <LibraryEntry
                    name={program.name}
                    note={dateText(program.savedAt)}
                    onOpen={() => open(program)}
                  />
                </li>
              )}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
