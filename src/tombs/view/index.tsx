import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Ruleset } from '../../engine/index.ts';
import { Button, beforeReload, markAncestors, reducedMotion, storage } from '../../ui/index.ts';
import { Stage } from '../../ui/stage/index.ts';
import { useGamepad } from './dungeon/input/gamepad.ts';
import { nextLevelsOf } from './dungeon/playback/scenery.ts';
import type { Extension } from './extending/extension.ts';
import { install } from './extending/installed.ts';
import { GameScreen, type Graphics } from './game-screen.tsx';
import { GameLoader } from './saves/game-loader.ts';
import { DungeonScene, MOST_PIXELS } from './scene/index.ts';
import { TitleCard, TitleScreen } from './title/title-screen.tsx';

/** Returns the screen. Call it once. */
export function loadTombsScreen(ruleset: Ruleset, extensions: readonly Extension[] = []): () => JSX.Element {
  install(extensions);
  const gameLoader = new GameLoader(ruleset, storage);
  const scene = new DungeonScene();
  const graphics = { scene, stage: new Stage(scene, '#050302', MOST_PIXELS) };
  effect(() => {
    scene.calm = reducedMotion.value;
  });
  addEventListener('pagehide', () => gameLoader.saveOnQuit());
  document.addEventListener('visibilitychange', () => document.hidden && gameLoader.saveOnQuit());
  beforeReload(async () => ((await gameLoader.saveOnQuit()) ? undefined : 'your latest play in the Tombs'));
  return () => <TombsScreen gameLoader={gameLoader} graphics={graphics} />;
}

function TombsScreen({ gameLoader, graphics }: { gameLoader: GameLoader; graphics: Graphics }): JSX.Element {
  useLayoutEffect(() => {
    gameLoader.enter();
    return () => gameLoader.leave();
  }, [gameLoader]);

  useGamepad();

  const state = gameLoader.state.value;
  const saved = state.at === 'title' ? state.slots?.auto.good?.campaign.game : undefined;
  useLayoutEffect(() => saved && graphics.scene.preloader.expect(nextLevelsOf(saved)), [saved]);

  return (
    <main class="tombs mood-tombs" ref={markAncestors('tombs')}>
      {state.at === 'title' && <TitleScreen gameLoader={gameLoader} slots={state.slots} />}
      {state.at === 'play' && (
        <GameScreen session={state.session} gameLoader={gameLoader} graphics={graphics} />
      )}
      {state.at === 'otherTab' && (
        <TitleCard>
          <p class="title-trouble" role="alert">
            The Tombs is open in another tab. Close it there first, so that neither overwrites the other's
            game.
          </p>
          <div class="title-choice">
            <Button label="Try again" kind="primary" onClick={() => gameLoader.enter()} />
          </div>
        </TitleCard>
      )}
    </main>
  );
}
