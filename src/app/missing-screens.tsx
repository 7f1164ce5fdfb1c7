import type { ComponentChildren, JSX } from 'preact';
import { reloadNow } from '../ui/index.ts';
import { ReloadButton } from './reload-button.tsx';

export function Message({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <main class="page page-message">
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function NotFound(): JSX.Element {
  return (
    <Message title="There is no such page">
      <p>
        Check the address, or go to the <a href="#/">home screen</a>.
      </p>
    </Message>
  );
}

export function Loading(): JSX.Element {
  return (
    <main class="page page-message" aria-busy="true">
      <p class="muted loading">Loading…</p>
    </main>
  );
}

export function LoadFailed(): JSX.Element {
  return (
    <Message title="This screen could not be loaded">
      <p>Check your connection, or that the game's server is still running.</p>
      <ReloadButton label="Try again" anyway="Reload anyway" reload={reloadNow} />
    </Message>
  );
}
