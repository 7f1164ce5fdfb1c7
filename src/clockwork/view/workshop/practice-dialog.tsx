import type { JSX } from 'preact';
import { DebuggerDialog } from '../debugger-dialog.tsx';
import { lazily } from '../lazily.tsx';
import type { PracticeProps } from '../practice/index.ts';

const Practice = lazily(async () => (await import('../practice/index.ts')).Practice);

export function PracticeDialog(props: PracticeProps): JSX.Element {
  return (
    <DebuggerDialog title="The practice maze" onClose={props.onClose}>
      <Practice {...props} />
    </DebuggerDialog>
  );
}
