import type { JSX } from 'preact';
import type { Build } from '../../rules/parts.ts';
import type { Program } from '../../rules/state.ts';
import { DebuggerDialog } from '../debugger-dialog.tsx';
import { lazily } from '../lazily.tsx';

const Practice = lazily(async () => (await import('../practice/index.ts')).Practice);

export function PracticeDialog(props: { program: Program; build: Build; onClose: () => void }): JSX.Element {
  return (
    <DebuggerDialog title="The practice maze" onClose={props.onClose}>
      <Practice {...props} />
    </DebuggerDialog>
  );
}
