import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { extensions } from '../extending/installed.ts';
import { BattlePanel, PlayingPanel } from './battle-panel.tsx';
import { CampPanel } from './camp-panel.tsx';
import { EventPanel } from './event-panel.tsx';
import { ExplorePanel } from './explore-panel.tsx';
import type { Helm } from './helm.ts';
import { DelveHint } from './hints.tsx';
import { useDungeonKeys } from './keys.ts';
import { LogPanel } from './log-panel.tsx';
import { MapDialog } from './map-dialog.tsx';
import { Viewport } from './viewport.tsx';

/** Everything below ground. */
export function Delve({ helm, onInspect }: { helm: Helm; onInspect: (hero: number) => void }): JSX.Element {
  const { session, director } = helm;
  const { scene, party } = session.game;
  const mode = helm.isFighting ? 'playing' : scene.mode;
  const prompt = mode === 'event' && scene.mode === 'event' ? scene.prompt : undefined;
  useDungeonKeys(helm);

  const isNoting = useSignal(false);
  function note(): void {
    isNoting.value = true;
    session.send({ type: 'openMap' });
  }

  // When the button that had the focus goes, Tab should carry on from here and not from the top of the page.
  const deck = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) deck.current?.focus({ preventScroll: true });
    if (!party.looking) isNoting.value = false;
  });

  return (
    <div class="delve" data-mode={mode} data-prompt={prompt?.kind} data-busy={helm.isBusy || undefined}>
      <Viewport helm={helm} />
      <section class="deck panel" aria-label="Orders" tabIndex={-1} ref={deck}>
        {mode === 'exploring' && <ExplorePanel helm={helm} onNote={note} />}
        {mode === 'camp' && <CampPanel helm={helm} onInspect={onInspect} />}
        {mode === 'event' && <EventPanel session={session} />}
        {mode === 'battle' && <BattlePanel helm={helm} />}
        {mode === 'playing' && <PlayingPanel helm={helm} />}
      </section>
      <div class="annals">
        {mode !== 'playing' && <DelveHint session={session} />}
        <LogPanel director={director} />
      </div>
      {party.looking === 1 && <MapDialog helm={helm} isNoting={isNoting.value} />}
      {extensions().map(
        ({ Overlay }, i) =>
          Overlay && (
            <Overlay key={i} session={session} announce={(bulletin) => director.announce(bulletin)} />
          ),
      )}
    </div>
  );
}
