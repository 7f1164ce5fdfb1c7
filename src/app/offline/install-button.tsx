import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../../ui/index.ts';

type InstallPrompt = Event & { prompt(): Promise<unknown> };

/** A browser sends this only if it can install the game and has not yet. It can be shown once. */
const offer = signal<InstallPrompt | undefined>(undefined);

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offer.value = event as InstallPrompt;
});
addEventListener('appinstalled', withdraw);

function withdraw(): void {
  offer.value = undefined;
}

export function InstallButton(): JSX.Element | null {
  const prompt = offer.value;
  if (!prompt) return null;
  return (
    <Button
      icon="download"
      label="Install the game"
      hint="Gives the game its own icon and window"
      onClick={() => prompt.prompt().then(withdraw, withdraw)}
    />
  );
}
