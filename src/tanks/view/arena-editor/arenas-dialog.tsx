import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, Confirm, Dialog } from '../../../ui/index.ts';
import type { Arena } from '../../index.ts';
import { NameDialog } from '../panels/name-dialog.tsx';
import type { ArenaDraft } from './arena-draft.ts';
import type { SavedArena } from './arena-library.ts';
import { ArenaPicture } from './arena-picture.tsx';
import { chooseArenaFile } from './own-arenas.ts';
import { BLANK_ARENA } from './painting.ts';

type Question =
  | { readonly to: 'rename' | 'delete'; readonly saved: SavedArena }
  | { readonly to: 'discard'; readonly proceed: () => void };

/** Everything that the editor can start from: nothing, a file, the student's arenas and the built-in ones. */
export function ArenasDialog({ draft, onClose }: { draft: ArenaDraft; onClose: () => void }): JSX.Element {
  const { library } = draft;
  const asking = useSignal<Question | undefined>(undefined);
  const fileProblem = useSignal('');
  useEffect(() => void library.refresh(), [library]);
  const ask = (question?: Question): void => {
    asking.value = question;
  };

  function open(arena: Arena, from?: SavedArena): void {
    const proceed = (): void => {
      draft.load(arena, from);
      onClose();
    };
    if (draft.unsaved.value) ask({ to: 'discard', proceed });
    else proceed();
  }

  async function importFile(): Promise<void> {
    const { arena, problem = '' } = await chooseArenaFile();
    fileProblem.value = problem;
    if (arena) open(arena);
  }

  const question = asking.value;
  return (
    <Dialog title="Open an arena" wide onClose={onClose}>
      <div class="library-actions">
        <Button icon="add" label="Blank arena" onClick={() => open(BLANK_ARENA)} />
        <Button icon="upload" label="Import a file…" onClick={importFile} />
        <p class="field-problem" role="status">
          {fileProblem}
        </p>
      </div>
      <h3>Your arenas</h3>
      {library.saved.value.length === 0 && (
        <p class="empty">None yet. Draw one and press Save to keep it here.</p>
      )}
      <ul class="arena-cards">
        {library.saved.value.map((saved) => (
          <li key={saved.id}>
            <Card arena={saved.arena} onOpen={() => open(saved.arena, saved)} />
            <div class="arena-card-actions">
              <Button
                icon="rename"
                label={`Rename ${saved.arena.name}`}
                iconOnly
                kind="quiet"
                onClick={() => ask({ to: 'rename', saved })}
              />
              <Button
                icon="delete"
                label={`Delete ${saved.arena.name}`}
                iconOnly
                kind="quiet"
                onClick={() => ask({ to: 'delete', saved })}
              />
            </div>
          </li>
        ))}
      </ul>
      <h3>Built in</h3>
      <ul class="arena-cards">
        {draft.builtIn.map((arena) => (
          <li key={arena.name}>
            <Card arena={arena} onOpen={() => open(arena)} />
          </li>
        ))}
      </ul>

      {question?.to === 'rename' && (
        <NameDialog
          library={library}
          renaming={question.saved.id}
          label="New name"
          initial={question.saved.arena.name}
          onName={(name) => draft.rename(question.saved.id, name)}
          onClose={() => ask()}
        />
      )}
      {question?.to === 'delete' && (
        <Confirm
          title="Delete this arena?"
          action="Delete"
          onConfirm={() => library.remove(question.saved.id)}
          onClose={() => ask()}
        >
          "{question.saved.arena.name}" will be gone from your arenas for good.
        </Confirm>
      )}
      {question?.to === 'discard' && (
        <Confirm
          title="Discard your changes?"
          action="Discard"
          onConfirm={question.proceed}
          onClose={() => ask()}
        >
          "{draft.arena.value.name}" has changes that are not saved in your arenas.
        </Confirm>
      )}
    </Dialog>
  );
}

function Card({ arena, onOpen }: { arena: Arena; onOpen: () => void }): JSX.Element {
  return (
    <button type="button" class="arena-card" title={arena.description} onClick={onOpen}>
      <ArenaPicture arena={arena} />
      <strong translate={false}>{arena.name}</strong>
    </button>
  );
}
