import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Confirm, prepareToReload } from '../../ui/index.ts';
import { reloadIntoUpdate } from './offline-copy.ts';

/** Saves the player's work and reloads. If any of it cannot be saved, it asks first. */
export function UpdateButton(): JSX.Element {
  const unsaved = useSignal<readonly string[]>([]);

  async function update(): Promise<void> {
    unsaved.value = await prepareToReload();
    if (unsaved.value.length === 0) reloadIntoUpdate();
  }

  return (
    <>
      <Button label="Update now" kind="primary" hint="Saves your work, then reloads" onClick={update} />
      {unsaved.value.length > 0 && (
        <Confirm
          title="Some work is not saved"
          action="Update anyway"
          onConfirm={reloadIntoUpdate}
          onClose={() => {
            unsaved.value = [];
          }}
        >
          Updating reloads the page, which loses {unsaved.value.join(', and ')}. To keep that, cancel, and
          download or export it first.
        </Confirm>
      )}
    </>
  );
}
