import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../button.tsx';
import { Dialog } from '../dialog.tsx';
import type { Dialect } from './dialect.ts';
import { Reference } from './reference.tsx';

/** Opens the reference in a dialog. */
export function ReferenceButton(dialect: Dialect): JSX.Element {
  const isOpen = useSignal(false);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  return (
    <>
      <Button icon="book" label="Reference" hint="Every instruction and register" iconOnly onClick={toggle} />
      {isOpen.value && (
        <Dialog title="Reference" wide onClose={toggle}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
          <div tabIndex={0}>
            <Reference {...dialect} />
          </div>
        </Dialog>
      )}
    </>
  );
}
