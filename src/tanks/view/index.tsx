import type { JSX } from 'preact';
import type { Ruleset } from '../../engine/index.ts';
import { TanksController } from './tanks-controller.ts';
import { TanksScreen } from './tanks-screen.tsx';

/** Reads the student's stored work, and returns the screen. Call it once. */
export async function loadTanksScreen(ruleset: Ruleset): Promise<() => JSX.Element> {
  const controller = await TanksController.open(ruleset);
  return () => <TanksScreen controller={controller} />;
}
