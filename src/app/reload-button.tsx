import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Confirm, prepareToReload } from '../ui/index.ts';

interface Props {
  readonly label: string;
  /** The name of the button that goes ahead, though work will be lost. */
  readonly anyway: string;
  readonly isUpdate?: boolean;
  readonly reload: () => void;
}

/** Saves the player's work and reloads. If any of it cannot be saved, it asks first. */
export function ReloadButton({ label, anyway, isUpdate, reload }: Props): JSX.Element {
  const unsaved = useSignal<readonly string[]>([]);

  async function saveAndReload(): Promise<void> {
    unsaved.value = await prepareToReload(isUpdate);
    if (unsaved.value.length === 0) reload();
  }

  return (
    <>
      <Button label={label} kind="primary" hint="Saves your work, then reloads" onClick={saveAndReload} />
      {unsaved.value.length > 0 && (
        <Confirm
          title="Some work is not saved"
          action={anyway}
          onConfirm={reload}
          onClose={() => {
            unsaved.value = [];
          }}
        >
          This reloads the page, which loses {unsaved.value.join(', and ')}. To keep that, cancel, and
          download or export it first.
        </Confirm>
      )}
    </>
  );
}
