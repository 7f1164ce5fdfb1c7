import type { JSX } from 'preact';
import { Icon, VERSION } from '../../ui/index.ts';
import { InstallButton } from './install-button.tsx';
import { type CopyState, copyState, updateReady } from './offline-copy.ts';
import { UpdateButton } from './update-button.tsx';

const NEWS: Readonly<Record<CopyState, string>> = {
  unavailable: '',
  storing: 'Storing the game for offline play…',
  stored: 'Ready to play offline',
  failed: 'The game could not be stored for offline play. Reload to try again.',
};

/** Says how the offline copy stands, and offers whatever can be done: an update, or installing. */
export function OfflineLine(): JSX.Element {
  return (
    <div class="offline-line">
      <p role="status">
        {copyState.value === 'stored' && <Icon name="tick" />}
        {updateReady.value ? 'A new version is ready.' : NEWS[copyState.value]}
      </p>
      {updateReady.value && <UpdateButton />}
      <InstallButton />
    </div>
  );
}

export function OfflinePanel(): JSX.Element {
  return (
    <section class="panel offline-panel">
      <h2>Offline play</h2>
      <p>
        {copyState.value === 'unavailable'
          ? 'Here the game needs its server. To play offline, open it over HTTPS or at localhost, in a browser that lets sites store data.'
          : 'Once it is stored, the game needs no connection. To give it an icon of its own, install it from your browser’s menu. Safari calls that Add to Home Screen or Add to Dock, under Share.'}
      </p>
      <OfflineLine />
      {VERSION && <p class="muted">Version {VERSION}</p>}
    </section>
  );
}
