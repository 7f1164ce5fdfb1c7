import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, Confirm, Dialog, Shortlist } from '../../../ui/index.ts';
import { type DraftEditor, downloadProgram } from '../draft-editor.ts';
import { ShareButton } from '../sharing/index.ts';
import { BLANK_DRAFT, draftDataOf } from '../state/draft.ts';
import type { Program } from '../state/program-library.ts';
import { ExampleList } from './example-list.tsx';
import { LibraryEntry, savedNote } from './library-entry.tsx';
import { NameDialog } from './name-dialog.tsx';

/** Everything that can be put in an editor: the student's programs, the examples, a file, or nothing. */
export function LibraryDialog({ draftEditor }: { draftEditor: DraftEditor }): JSX.Element {
  const { state, draft, owner, dialog } = draftEditor;
  const { library } = state;
  const asking = useSignal<{ to: 'rename' | 'delete'; program: Program } | undefined>(undefined);
  useEffect(() => void library.refresh(), [library]);

  const ask = (question?: typeof asking.value): void => {
    asking.value = question;
  };
  const show = (next?: 'save'): void => {
    dialog.value = next;
  };
  async function rename({ id }: Program, name: string): Promise<void> {
    await library.refresh();
    const text = library.byId(id);
    if (!text) return;
    const program = await library.put(name, text, id);
    for (const each of Object.values(state.drafts)) each.renamed(program);
  }

  const question = asking.value;
  return (
    <Dialog title={`Open a program for ${owner}`} wide onClose={() => show()}>
      <div class="library-actions">
        <Button
          icon="add"
          label="New program"
          onClick={() => draftEditor.open(draft.syntax.value === 'c' ? draft.starterIn('c') : BLANK_DRAFT)}
        />
        <Button icon="upload" label="Open a file…" onClick={() => draftEditor.chooseFile()} />
        <Button icon="save" label="Save as…" onClick={() => show('save')} />
      </div>
      {draft.unsaved.value && <p class="muted">What is in the editor now will be kept in your programs.</p>}

      <div class="library">
        <section>
          <h3>Your programs</h3>
          {library.saved.value.length === 0 && (
            <p class="empty">None yet. Write one and press Save to keep it here.</p>
          )}
          <Shortlist
            label="Find a program"
            things={library.saved.value}
            row={(program) => (
              <li key={program.id}>
                <LibraryEntry
                  name={program.name}
                  note={savedNote(program)}
                  onOpen={() => draftEditor.open(draftDataOf(program))}
                />
                <Button
                  icon="rename"
                  label={`Rename ${program.name}`}
                  iconOnly
                  kind="quiet"
                  onClick={() => ask({ to: 'rename', program })}
                />
                <Button
                  icon="download"
                  label={`Download ${program.name}`}
                  iconOnly
                  kind="quiet"
                  onClick={() => downloadProgram(program)}
                />
                <ShareButton
                  ruleset={state.ruleset}
                  item={() => ({ kind: 'program', ...program })}
                  label={`Share ${program.name}`}
                  iconOnly
                  kind="quiet"
                />
                <Button
                  icon="delete"
                  label={`Delete ${program.name}`}
                  iconOnly
                  kind="quiet"
                  onClick={() => ask({ to: 'delete', program })}
                />
              </li>
            )}
          />
        </section>
        <ExampleList
          examples={state.examples}
          set={state.language.value.set}
          onOpen={(bot) => draftEditor.open(draftDataOf(bot))}
        />
      </div>

      {question?.to === 'rename' && (
        <NameDialog
          renaming={question.program.id}
          library={library}
          initial={question.program.name}
          onName={(name) => rename(question.program, name)}
          onClose={() => ask()}
        />
      )}
      {question?.to === 'delete' && (
        <Confirm
          title="Delete this program?"
          action="Delete"
          onConfirm={() => library.remove(question.program.id)}
          onClose={() => ask()}
        >
          "{question.program.name}" will be gone from your library for good.
        </Confirm>
      )}
    </Dialog>
  );
}
