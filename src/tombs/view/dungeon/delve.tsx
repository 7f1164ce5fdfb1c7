import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BattlePanel } from './battle-panel.tsx';
import { CampPanel } from './camp-panel.tsx';
import type { Director } from './director.ts';
import { EventPanel } from './event-panel.tsx';
import { ExplorePanel } from './explore-panel.tsx';
import { useDungeonKeys } from './keys.ts';
import { LogPanel } from './log-panel.tsx';
import { MapDialog } from './map-dialog.tsx';
import { Menu } from './menu.tsx';
import { Viewport } from './viewport.tsx';

/** Everything below ground. */
export function Delve({
  director,
  onInspect,
}: {
  director: Director;
  onInspect: (hero: number) => void;
}): JSX.Element {
  const { session } = director;
  const { game } = session;
  const mode = director.playing.value ? 'playing' : game.scene.mode;
  useDungeonKeys(director);

  // When the button that had the focus goes, Tab should carry on from here and not from the top of the page.
  const deck = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) deck.current?.focus({ preventScroll: true });
  });

  return (
    <div class="delve" data-mode={mode}>
      <Viewport director={director} />
      <section class="deck panel" aria-label="Orders" tabIndex={-1} ref={deck}>
        {mode === 'exploring' && <ExplorePanel director={director} />}
        {mode === 'camp' && <CampPanel session={session} onInspect={onInspect} />}
        {mode === 'event' && <EventPanel session={session} />}
        {mode === 'battle' && <BattlePanel session={session} />}
        {mode === 'playing' && (
          <Menu entries={[{ label: 'Skip ahead', action: 'use', run: () => director.skip() }]} />
        )}
      </section>
      <LogPanel director={director} />
      {game.party.looking === 1 && <MapDialog director={director} />}
    </div>
  );
}
