import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { CLASS } from '../../storage/index.ts';
import { storage } from '../../ui/index.ts';
import { exportEverything } from './exporting.ts';

/** For an export button: what it does, and a box to include the class, which shows only where there is one. */
export function useExport(): { run: () => void; classChoice: JSX.Element | false } {
  const hasClass = useSignal(false);
  const withClass = useSignal(false);
  useEffect(() => {
    void storage.idsOf(CLASS).then((ids = []) => {
      hasClass.value = ids.length > 0;
    });
  }, [hasClass]);

  return {
    run: () => exportEverything(withClass.value),
    classChoice: hasClass.value && (
      <label class="check">
        <input
          type="checkbox"
          checked={withClass.value}
          onChange={({ currentTarget }) => {
            withClass.value = currentTarget.checked;
          }}
        />
        Also export the tournament’s class, with the students’ names and files
      </label>
    ),
  };
}
