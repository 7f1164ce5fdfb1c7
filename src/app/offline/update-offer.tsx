import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../../ui/index.ts';
import { updateReady } from './offline-copy.ts';
import { UpdateButton } from './update-button.tsx';

/** The screens that have an update button of their own. */
const OFFERED_ON = ['/', '/settings'];

/** Offers a new version among the notices. It takes no focus, so play goes on. */
export function UpdateOffer({ path }: { path: string }): JSX.Element | null {
  const putOff = useSignal(false);
  if (!updateReady.value || putOff.value || OFFERED_ON.includes(path)) return null;
  return (
    <div class="notice">
      <p>A new version is ready.</p>
      <UpdateButton />
      <Button
        label="Later"
        hint="The offer stays on the home screen"
        onClick={() => {
          putOff.value = true;
        }}
      />
    </div>
  );
}
