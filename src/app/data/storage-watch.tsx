import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, Dialog, isOutdated, reloadNow, storageTrouble, warnWhile } from '../../ui/index.ts';
import { exportEverything } from './exporting.ts';
import { isReplacing, tellOfReplacement } from './replacing.ts';

/** Says, on any screen, when work is not being kept. */
export function StorageWatch(): JSX.Element | null {
  useEffect(tellOfReplacement, []);
  useEffect(
    () => warnWhile(() => storageTrouble.value, { label: 'Export my work', run: () => exportEverything() }),
    [],
  );

  if (!isOutdated.value || isReplacing.value) return null;
  return (
    <Dialog title="This tab is out of date" onClose={reloadNow}>
      <p>
        Your data was imported or erased in another tab. This one still shows what was there before, and saves
        nothing.
      </p>
      <div class="dialog-actions">
        <Button label="Reload" kind="primary" onClick={reloadNow} />
      </div>
    </Dialog>
  );
}
