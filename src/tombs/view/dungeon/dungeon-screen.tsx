import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { extensions } from '../extending/installed.ts';
import { BattlePanel, PlayingPanel } from './battle/battle-panel.tsx';
import { CampPanel } from './camp-panel.tsx';
import { EventPanel } from './event-panel.tsx';
import { ExplorePanel } from './explore-panel.tsx';
import { DungeonHint } from './hints.tsx';
import { useDungeonKeys } from './input/keys.ts';
import { LogPanel } from './log/log-panel.tsx';
import { MapDialog } from './map/map-dialog.tsx';
import type { PartyProps } from './party-controls.ts';
import { Viewport } from './viewport.tsx';

export function DungeonScreen({ controls, onInspect }: PartyProps): JSX.Element {
  const { session, eventPlayer } = controls;
  const { scene, party } = session.game;
  const mode = controls.isFighting ? 'playing' : scene.mode;
  const prompt = mode === 'event' && scene.mode === 'event' ? scene.prompt : undefined;
  useDungeonKeys(controls);

  const isNoting = useSignal(false);
  function note(): void {
    isNoting.value = true;
    session.send({ type: 'openMap' });
  }

  // When the button that had the focus goes, Tab should carry on from here and not from the top of the page.
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
    if (!party.looking) isNoting.value = false;
  });

  return (
    <div
      class="dungeon-screen"
      data-mode={mode}
      data-prompt={prompt?.kind}
      data-busy={controls.isBusy || undefined}
    >
      <Viewport controls={controls} />
      <section class="command-panel panel" aria-label="Orders" tabIndex={-1} ref={panel}>
        {mode === 'exploring' && <ExplorePanel controls={controls} onNote={note} />}
        {mode === 'camp' && <CampPanel controls={controls} onInspect={onInspect} />}
        {mode === 'event' && <EventPanel session={session} />}
        {mode === 'battle' && <BattlePanel controls={controls} />}
        {mode === 'playing' && <PlayingPanel controls={controls} />}
      </section>
      <div class="log-column">
        {mode !== 'playing' && <DungeonHint session={session} />}
        <LogPanel eventPlayer={eventPlayer} />
      </div>
      {party.looking === 1 && <MapDialog controls={controls} isNoting={isNoting.value} />}
      {extensions().map(
        ({ Overlay }, i) =>
          Overlay && (
            <Overlay key={i} session={session} announce={(banner) => eventPlayer.announce(banner)} />
          ),
      )}
    </div>
  );
}
