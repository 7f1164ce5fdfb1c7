import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Ruleset } from '../../engine/index.ts';
import { Button, beforeReload, markAncestors, reducedMotion, storage } from '../../ui/index.ts';
import { Stage } from '../../ui/stage/index.ts';
import { useGamepad } from './dungeon/input/gamepad.ts';
import { strataAhead } from './dungeon/playback/scenery.ts';
import type { Extension } from './extending/extension.ts';
import { install } from './extending/installed.ts';
import { GameScreen, type Theatre } from './game-screen.tsx';
import { GameLoader } from './saves/game-loader.ts';
import { DungeonScene, MOST_PIXELS } from './scene/index.ts';
import { TitleCard, TitleScreen } from './title/title-screen.tsx';

/** Returns the screen. Call it once. */
export function loadTombsScreen(ruleset: Ruleset, extensions: readonly Extension[] = []): () => JSX.Element {
  install(extensions);
  const gameLoader = new GameLoader(ruleset, storage);
  const scene = new DungeonScene();
  const theatre = { scene, stage: new Stage(scene, '#050302', MOST_PIXELS) };
  effect(() => {
    scene.calm = reducedMotion.value;
  });
  addEventListener('pagehide', () => gameLoader.saveOnQuit());
  document.addEventListener('visibilitychange', () => document.hidden && gameLoader.saveOnQuit());
  beforeReload(async () => ((await gameLoader.saveOnQuit()) ? undefined : 'your latest play in the Tombs'));
  return () => <TombsScreen gameLoader={gameLoader} theatre={theatre} />;
}

function TombsScreen({ gameLoader, theatre }: { gameLoader: GameLoader; theatre: Theatre }): JSX.Element {
  useLayoutEffect(() => {
    gameLoader.arrive();
    return () => gameLoader.depart();
  }, [gameLoader]);

  useGamepad();

  const gate = gameLoader.gate.value;
  const saved = gate.at === 'title' ? gate.slots?.auto.good?.campaign.game : undefined;
  useLayoutEffect(() => saved && theatre.scene.preloader.expect(strataAhead(saved)), [saved]);

  return (
    <main class="tombs mood-tombs" ref={markAncestors('tombs')}>
      {gate.at === 'title' && <TitleScreen gameLoader={gameLoader} slots={gate.slots} />}
      {gate.at === 'play' && <GameScreen session={gate.session} gameLoader={gameLoader} theatre={theatre} />}
      {gate.at === 'otherTab' && (
        <TitleCard>
          <p class="title-trouble" role="alert">
            The Tombs is open in another tab. Close it there first, so that neither overwrites the other's
            game.
          </p>
          <div class="title-choice">
            <Button label="Try again" kind="primary" onClick={() => gameLoader.arrive()} />
          </div>
        </TitleCard>
      )}
    </main>
  );
}
