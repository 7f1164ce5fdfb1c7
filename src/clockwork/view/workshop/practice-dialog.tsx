import type { JSX } from 'preact';
import { Dialog } from '../../../ui/index.ts';
import type { Build } from '../../rules/parts.ts';
import type { Program } from '../../rules/state.ts';
import { lazily } from '../lazily.tsx';

const Practice = lazily(async () => (await import('../practice/index.ts')).Practice);

export function PracticeDialog(props: { program: Program; build: Build; onClose: () => void }): JSX.Element {
  return (
    <Dialog title="The practice maze" wide onClose={props.onClose}>
      <div class="practice-room full-size">
        <Practice {...props} />
      </div>
    </Dialog>
  );
}
