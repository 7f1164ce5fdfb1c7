import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import { ARENA } from '../../../storage/index.ts';
import { Button, isUnstored } from '../../../ui/index.ts';
import { MAX_ARENA_DESCRIPTION } from '../../index.ts';
import { announceArenaSaved } from '../save-notices.ts';
import { handBackArena } from '../sharing/hand-over.ts';
import { ShareButton } from '../sharing/index.ts';
import { downloadItem } from '../sharing/shared-items.ts';
import { MAX_NAME } from '../state/library.ts';
import type { ArenaDraft } from './arena-draft.ts';
import { arenaName, sameArena, sameName } from './arena-library.ts';
import { ArenasDialog } from './arenas-dialog.tsx';
import type { Painter } from './painter.ts';
import { BLANK_ARENA } from './painting.ts';

export async function save(draft: ArenaDraft, asCopy?: boolean): Promise<void> {
  announceArenaSaved(await draft.save(asCopy));
}

function statusOf({ arena, library, original, unsaved }: ArenaDraft): string {
  const copy = library.saved.value.find((saved) => sameArena(saved.arena, arena.value));
  if (copy)
    return isUnstored(ARENA, copy.id) ? 'Not saved: it could not be stored.' : 'Saved in your arenas.';
  if (!unsaved.value) return 'Draw, or open an arena to start from.';
  const isRenamed = original.value && !sameName(original.value.arena, arena.value);
  return isRenamed ? 'Save will keep it as a new arena.' : 'Not saved in your arenas yet.';
}

/** The arena's name, and all that can be done with it. */
export function DetailsPanel({ ruleset, painter }: { ruleset: Ruleset; painter: Painter }): JSX.Element {
  const { draft } = painter;
  const arena = draft.arena.value;
  const browsing = useSignal(false);
  const browse = (open: boolean): void => {
    painter.cancel();
    browsing.value = open;
  };

  return (
    <section class="arena-details panel" aria-label="This arena">
      <Labels draft={draft} />
      <p class="muted">{statusOf(draft)}</p>
      <div class="button-pair">
        <Button icon="save" label="Save" onClick={() => save(draft)} />
        <Button label="Save a copy" onClick={() => save(draft, true)} />
        <ShareButton ruleset={ruleset} item={() => ({ kind: 'arena', arena })} />
        <Button
          icon="download"
          label="Export"
          hint="Download it as a JSON file"
          onClick={() => downloadItem(ruleset, { kind: 'arena', arena })}
        />
        <Button
          icon="open"
          label="Open"
          hint="A blank arena, a built-in one, yours or a file"
          onClick={() => browse(true)}
        />
        <Button
          icon="play"
          label="Play here"
          kind="primary"
          onClick={() => handBackArena({ arena, arenaFrom: { drawnAt: Date.now() } })}
        />
      </div>
      {browsing.value && <ArenasDialog draft={draft} onClose={() => browse(false)} />}
    </section>
  );
}

/** The draft trims the name and the description, so the fields keep their own copies, as typed. */
function Labels({ draft }: { draft: ArenaDraft }): JSX.Element {
  const { name, description = '' } = draft.arena.value;
  const typed = useSignal({ name, description });
  useLayoutEffect(() => {
    if (arenaName(typed.value.name) !== name || typed.value.description.trim() !== description)
      typed.value = { name, description };
  }, [name, description]);

  function type(fields: Partial<typeof typed.value>): void {
    typed.value = { ...typed.value, ...fields };
    draft.label(typed.value.name, typed.value.description);
  }

  return (
    <>
      <label class="field">
        Name
        <input
          type="text"
          autocomplete="off"
          maxLength={MAX_NAME}
          value={typed.value.name}
          onFocus={(event) => name === BLANK_ARENA.name && event.currentTarget.select()}
          onInput={(event) => type({ name: event.currentTarget.value })}
        />
      </label>
      <label class="field">
        Description
        <textarea
          rows={2}
          maxLength={MAX_ARENA_DESCRIPTION}
          value={typed.value.description}
          onInput={(event) => type({ description: event.currentTarget.value })}
        />
      </label>
    </>
  );
}
