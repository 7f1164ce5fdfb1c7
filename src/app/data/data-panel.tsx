import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { MAX_EXPORT_BYTES, UnreadableExport } from '../../storage/index.ts';
import { askToPersist, Button, chooseFiles, readUpTo, storage, storageTrouble } from '../../ui/index.ts';
import { EraseDialog, ImportDialog } from './replace-dialog.tsx';
import { useExport } from './use-export.tsx';

export function DataPanel(): JSX.Element {
  const dialog = useSignal<JSX.Element | undefined>(undefined);
  const problem = useSignal('');
  const exporting = useExport();
  const close = (): void => {
    dialog.value = undefined;
  };

  async function chooseImport(): Promise<void> {
    problem.value = '';
    const [chosen] = await chooseFiles('.json,.txt,application/json');
    if (!chosen) return;
    try {
      const { readImport } = await import('./checks.ts');
      const file = readImport(await readUpTo(chosen, MAX_EXPORT_BYTES));
      const { contents } = await storage.everything();
      dialog.value = <ImportDialog name={chosen.name} file={file} present={contents} onClose={close} />;
    } catch (error) {
      const joint = error instanceof UnreadableExport ? '' : ':';
      problem.value = `${chosen.name}${joint} ${(error as Error).message} Nothing has changed.`;
    }
  }

  async function askToErase(): Promise<void> {
    problem.value = '';
    dialog.value = <EraseDialog present={(await storage.everything()).contents} onClose={close} />;
  }

  return (
    <section class="panel data-panel" aria-labelledby="data-title">
      <h2 id="data-title">Your data</h2>
      <p>
        Programs, arenas, progress, saves, mods and settings are kept in this browser alone. Export them as
        one file, for a backup or to move to another device.
      </p>
      {storageTrouble.value ? <p class="data-caution">{storageTrouble.value}</p> : <StorageUse />}
      <div class="data-actions">
        <Button label="Export everything" icon="download" kind="primary" onClick={exporting.run} />
        <Button label="Import a file" icon="upload" onClick={chooseImport} />
        <Button label="Erase everything" icon="delete" onClick={askToErase} />
      </div>
      {exporting.classChoice}
      {problem.value && (
        <p class="data-caution" role="alert">
          {problem.value}
        </p>
      )}
      {dialog.value}
    </section>
  );
}

function sizeText(bytes: number): string {
  const [unit, size] = bytes < 1e6 ? ['kB', 1e3] : bytes < 1e9 ? ['MB', 1e6] : ['GB', 1e9];
  return `${(bytes / size).toLocaleString(undefined, { maximumFractionDigits: 1 })} ${unit}`;
}

const SAFARI =
  'Safari may also clear it after seven days on which you use Safari but never click, tap or type in the game.';

const PROMISES = {
  granted: 'Persistent storage is granted: the browser will not clear it by itself.',
  lacking: `Persistent storage is not granted, so the browser may clear it when space runs short. ${SAFARI}`,
  refused: `The browser said no to persistent storage. Installing the game often helps; an export always does. ${SAFARI}`,
};

/** How much is stored, and whether the browser has promised to keep it. */
function StorageUse(): JSX.Element {
  const promise = useSignal<keyof typeof PROMISES>('lacking');
  const used = useSignal('');
  useEffect(() => {
    // Over plain HTTP there is no storage manager, and Safari has no estimate before 17.
    Promise.all([navigator.storage?.persisted(), navigator.storage?.estimate?.()])
      .then(([isGranted, { usage, quota } = {}]) => {
        if (isGranted) promise.value = 'granted';
        if (usage !== undefined && quota)
          used.value = `Using ${sizeText(usage)} of ${sizeText(quota)}, counting any offline copy.`;
      })
      .catch(() => undefined);
  }, [promise, used]);

  async function ask(): Promise<void> {
    promise.value = (await askToPersist()) ? 'granted' : 'refused';
  }

  return (
    <p class="muted" aria-live="polite">
      {used.value} {PROMISES[promise.value]}{' '}
      {promise.value !== 'granted' && (
        <button type="button" class="link" onClick={ask}>
          Ask the browser to keep it
        </button>
      )}
    </p>
  );
}
