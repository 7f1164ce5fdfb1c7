import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Ruleset } from '../../../engine/index.ts';
import { Button, refuse } from '../../../ui/index.ts';
import { textOf } from '../../../vm/index.ts';
import type { LessonEditor } from '../academy/lesson-editor.ts';

/** Opens practice for the editor's program. The dialog brings the reader of zips, so it is fetched when wanted. */
export function PracticeButton({ editor, ruleset }: { editor: LessonEditor; ruleset: Ruleset }): JSX.Element {
  const dialog = useSignal<JSX.Element | undefined>(undefined);
  const close = (): void => {
    dialog.value = undefined;
  };

  function open(): void {
    const { bytecode, lines } = editor.build();
    if (!bytecode) {
      refuse('Your program has errors. Fix them, and then practise.');
      return;
    }
    const own = { ...textOf(editor), bytecode, lines };
    import('./practice-dialog.tsx').then(
      ({ PracticeDialog }) => {
        dialog.value = <PracticeDialog own={own} ruleset={ruleset} onClose={close} />;
      },
      () => refuse('Practice could not be loaded. Check your connection, and reload the page.'),
    );
  }

  return (
    <>
      <Button icon="open" label="Practise against a folder" onClick={open} />
      {dialog.value}
    </>
  );
}
