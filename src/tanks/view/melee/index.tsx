import type { JSX } from 'preact';
import type { Ruleset } from '../../../engine/index.ts';
import { MeleeController } from './melee-controller.ts';
import { MeleeScreen } from './melee-screen.tsx';

/** Reads the student's stored work, and returns the screen. Call it once. */
export async function loadMeleeScreen(ruleset: Ruleset): Promise<() => JSX.Element> {
  const controller = await MeleeController.open(ruleset);
  return () => <MeleeScreen controller={controller} />;
}
