import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { rememberFocus } from './focus.ts';

export interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  /** For a dialog with styles of its own. */
  readonly class?: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Focus starts on its `autofocus` element. */
export function Dialog({ title, wide, class: own, onClose, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const restoreFocus = rememberFocus();
    const dialog = ref.current;
    dialog?.showModal();
    return () => {
      dialog?.close();
      restoreFocus();
    };
  }, []);

  return (
    <dialog
      ref={ref}
      class={['dialog', wide && 'dialog-wide', own].filter(Boolean).join(' ')}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === ref.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button icon="close" label="Close" iconOnly kind="quiet" onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

export interface ConfirmProps {
  readonly title: string;
  /** The name of the button that goes ahead. */
  readonly action: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps): JSX.Element {
  function goAhead(): void {
    onConfirm();
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="dialog-actions">
        <Button label="Cancel" onClick={onClose} />
        <Button label={action} kind="danger" onClick={goAhead} />
      </div>
    </Dialog>
  );
}
