import type { JSX } from 'preact';
import { Cockpit } from './cockpit.ts';
import { TanksScreen } from './tanks-screen.tsx';

/** Opens what the student left, and returns the screen. Call it once. */
export async function loadTanksScreen(): Promise<() => JSX.Element> {
  const cockpit = await Cockpit.open();
  return () => <TanksScreen cockpit={cockpit} />;
}
