import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Ruleset } from '../../engine/index.ts';
import { Button, beforeReload, markAncestors, reducedMotion, storage } from '../../ui/index.ts';
import { Stage } from '../../ui/stage/index.ts';
import { useGamepad } from './dungeon/gamepad.ts';
import { strataAhead } from './dungeon/scenery.ts';
import type { Extension } from './extending/extension.ts';
import { install } from './extending/installed.ts';
import { GameScreen, type Theatre } from './game-screen.tsx';
import { DungeonScene, MOST_PIXELS } from './scene/index.ts';
import { Gatehouse } from './state/gatehouse.ts';
import { TitleCard, TitleScreen } from './title/title-screen.tsx';

/** Returns the screen. Call it once. */
export function loadTombsScreen(ruleset: Ruleset, extensions: readonly Extension[] = []): () => JSX.Element {
  install(extensions);
  const gatehouse = new Gatehouse(ruleset, storage);
  const scene = new DungeonScene();
  const theatre = { scene, stage: new Stage(scene, '#050302', MOST_PIXELS) };
  effect(() => {
    scene.calm = reducedMotion.value;
  });
  addEventListener('pagehide', () => gatehouse.saveOnQuit());
  document.addEventListener('visibilitychange', () => document.hidden && gatehouse.saveOnQuit());
  beforeReload(async () => ((await gatehouse.saveOnQuit()) ? undefined : 'your latest play in the Tombs'));
  return () => <TombsScreen gatehouse={gatehouse} theatre={theatre} />;
}

function TombsScreen({ gatehouse, theatre }: { gatehouse: Gatehouse; theatre: Theatre }): JSX.Element {
  useLayoutEffect(() => {
    gatehouse.arrive();
    return () => gatehouse.depart();
  }, [gatehouse]);

  useGamepad();

  const gate = gatehouse.gate.value;
  const saved = gate.at === 'title' ? gate.slots?.auto.good?.campaign.game : undefined;
  useLayoutEffect(() => saved && theatre.scene.foresight.expect(strataAhead(saved)), [saved]);

  return (
    <main class="tombs mood-tombs" ref={markAncestors('tombs')}>
      {gate.at === 'title' && <TitleScreen gatehouse={gatehouse} slots={gate.slots} />}
      {gate.at === 'play' && <GameScreen session={gate.session} gatehouse={gatehouse} theatre={theatre} />}
      {gate.at === 'otherTab' && (
        <TitleCard>
          <p class="title-trouble" role="alert">
            The Tombs is open in another tab. Close it there first, so that neither overwrites the other's
            game.
          </p>
          <div class="title-choice">
            <Button label="Try again" kind="primary" onClick={() => gatehouse.arrive()} />
          </div>
        </TitleCard>
      )}
    </main>
  );
}
