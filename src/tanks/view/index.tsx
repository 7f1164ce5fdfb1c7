import type { JSX } from 'preact';
import type { Ruleset } from '../../engine/index.ts';
import { Cockpit } from './cockpit.ts';
import { TanksScreen } from './tanks-screen.tsx';

/** Opens what the student left, and returns the screen. Call it once. */
export async function loadTanksScreen(ruleset: Ruleset): Promise<() => JSX.Element> {
  const cockpit = await Cockpit.open(ruleset);
  return () => <TanksScreen cockpit={cockpit} />;
}
