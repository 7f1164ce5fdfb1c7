import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import { ARENA } from '../../../storage/index.ts';
import { Button, isUnstored } from '../../../ui/index.ts';
import { MAX_ARENA_DESCRIPTION } from '../../index.ts';
import { tellOfArena } from '../save-notices.ts';
import { handOver } from '../sharing/hand-over.ts';
import { ShareButton } from '../sharing/index.ts';
import { downloadParcel } from '../sharing/parcels.ts';
import { MAX_NAME } from '../state/library.ts';
import { arenaName, sameArena, sameName } from './arena-library.ts';
import { ArenasDialog } from './arenas-dialog.tsx';
import type { Blueprint } from './blueprint.ts';
import { BLANK_ARENA } from './painting.ts';
import type { Pencil } from './pencil.ts';

export async function save(blueprint: Blueprint, asCopy?: boolean): Promise<void> {
  tellOfArena(await blueprint.save(asCopy));
}

function statusOf({ arena, library, original, unsaved }: Blueprint): string {
  const copy = library.saved.value.find((saved) => sameArena(saved.arena, arena.value));
  if (copy)
    return isUnstored(ARENA, copy.id) ? 'Not saved: it could not be stored.' : 'Saved in your arenas.';
  if (!unsaved.value) return 'Draw, or open an arena to start from.';
  const isRenamed = original.value && !sameName(original.value.arena, arena.value);
  return isRenamed ? 'Save will keep it as a new arena.' : 'Not saved in your arenas yet.';
}

/** The arena's name, and all that can be done with it. */
export function DetailsPanel({ ruleset, pencil }: { ruleset: Ruleset; pencil: Pencil }): JSX.Element {
  const { blueprint } = pencil;
  const arena = blueprint.arena.value;
  const browsing = useSignal(false);
  const browse = (open: boolean): void => {
    pencil.cancel();
    browsing.value = open;
  };

  return (
    <section class="arena-details panel" aria-label="This arena">
      <Labels blueprint={blueprint} />
      <p class="muted">{statusOf(blueprint)}</p>
      <div class="button-pair">
        <Button icon="save" label="Save" onClick={() => save(blueprint)} />
        <Button label="Save a copy" onClick={() => save(blueprint, true)} />
        <ShareButton ruleset={ruleset} parcel={() => ({ kind: 'arena', arena })} />
        <Button
          icon="download"
          label="Export"
          hint="Download it as a JSON file"
          onClick={() => downloadParcel(ruleset, { kind: 'arena', arena })}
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
          onClick={() => handOver({ arena, arenaFrom: { drawnAt: Date.now() } })}
        />
      </div>
      {browsing.value && <ArenasDialog blueprint={blueprint} onClose={() => browse(false)} />}
    </section>
  );
}

/** The blueprint keeps its words tidy, but the fields keep them as typed, spaces at the end and all. */
function Labels({ blueprint }: { blueprint: Blueprint }): JSX.Element {
  const { name, description = '' } = blueprint.arena.value;
  const typed = useSignal({ name, description });
  useLayoutEffect(() => {
    if (arenaName(typed.value.name) !== name || typed.value.description.trim() !== description)
      typed.value = { name, description };
  }, [name, description]);

  function type(fields: Partial<typeof typed.value>): void {
    typed.value = { ...typed.value, ...fields };
    blueprint.label(typed.value.name, typed.value.description);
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
