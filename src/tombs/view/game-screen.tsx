import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { warnOfMod } from '../../ui/index.ts';
import type { Stage } from '../../ui/stage/index.ts';
import { DungeonScreen } from './dungeon/dungeon-screen.tsx';
import { PartyControls } from './dungeon/party-controls.ts';
import { EventPlayer } from './dungeon/playback/event-player.ts';
import { WipeDialog } from './dungeon/wipe-dialog.tsx';
import { PartyBar } from './party-bar.tsx';
import type { GameLoader } from './saves/game-loader.ts';
import type { DungeonScene } from './scene/index.ts';
import type { Session } from './session.ts';
import { HeroSheet } from './sheet/hero-sheet.tsx';
import { StatusStrip } from './status-strip.tsx';
import { TownScreen } from './town/town-screen.tsx';

export interface Graphics {
  readonly scene: DungeonScene;
  readonly stage: Stage;
}

export function GameScreen({
  session,
  gameLoader,
  graphics,
}: {
  session: Session;
  gameLoader: GameLoader;
  graphics: Graphics;
}): JSX.Element {
  const controls = useMemo(
    () => new PartyControls(new EventPlayer(session, graphics.scene, graphics.stage)),
    [session, graphics],
  );
  const { eventPlayer } = controls;
  useLayoutEffect(() => controls.start(), [controls]);
  const failure = session.modFailure.value;
  useLayoutEffect(() => failure && warnOfMod(`${failure.reason} (That move was undone.)`), [failure]);
  const [sheet, inspect] = useState<number>();

  const { game } = session;
  const below = game.party.dungeon !== 0 || eventPlayer.playing.value !== undefined;
  return (
    <>
      <StatusStrip eventPlayer={eventPlayer} gameLoader={gameLoader} />
      {below ? (
        <DungeonScreen controls={controls} onInspect={inspect} />
      ) : (
        <div class="above-ground">
          <TownScreen session={session} />
        </div>
      )}
      <PartyBar controls={controls} onInspect={inspect} />
      {sheet !== undefined && game.members.length > 0 && (
        <HeroSheet session={session} heroId={sheet} onClose={() => inspect(undefined)} />
      )}
      <WipeDialog eventPlayer={eventPlayer} />
    </>
  );
}
