import type { JSX } from 'preact';
import type { Ruleset } from '../../../engine/index.ts';
import { storage } from '../../../ui/index.ts';
import { PlaygroundController } from './playground-controller.ts';
import { PlaygroundScreen } from './playground-screen.tsx';
import { PlaygroundState } from './playground-state.ts';

/** Reads the student's stored work, and returns the screen. Call it once. */
export async function loadPlaygroundScreen(ruleset: Ruleset): Promise<() => JSX.Element> {
  const controller = new PlaygroundController(await PlaygroundState.open(ruleset, storage));
  return () => <PlaygroundScreen controller={controller} />;
}
