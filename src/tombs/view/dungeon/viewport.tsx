import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Tint } from '../../../ui/index.ts';
import { ModHud } from '../widgets/mod-hud.tsx';
import { MonsterPlates } from './battle/monster-plates.tsx';
import { keyName } from './input/bindings.ts';
import type { PartyControls } from './party-controls.ts';
import type { EventPlayer } from './playback/event-player.ts';
import { ViewHud } from './view-hud.tsx';

/** The first-person view, and what is laid over it. */
export function Viewport({ controls }: { controls: PartyControls }): JSX.Element {
  const { eventPlayer } = controls;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => eventPlayer.stage.showIn(holder.current as HTMLElement), [eventPlayer]);
  const { game } = eventPlayer.session;
  const inBattle = game.battle !== undefined || eventPlayer.playing.value !== undefined;
  return (
    <div
      class="viewport"
      onPointerDown={() => controls.interrupt()}
      data-hurrying={eventPlayer.isHurrying.value || undefined}
    >
      <div
        class="viewport-canvas"
        ref={holder}
        role="img"
        aria-label="The dungeon"
        aria-describedby="view-account"
      />
      {eventPlayer.scene.isBlank.value && <p class="darkness">Your eyes grow used to the dark…</p>}
      <Tint marks={eventPlayer.session.marks.value} />
      {game.party.dungeon !== 0 && !inBattle && <ViewHud eventPlayer={eventPlayer} />}
      {inBattle && <MonsterPlates game={game} reports={eventPlayer.reports.value} />}
      <ModHud session={eventPlayer.session} />
      <BannerCard eventPlayer={eventPlayer} />
    </div>
  );
}

/** The log tells the same, so it is not a live region. */
function BannerCard({ eventPlayer }: { eventPlayer: EventPlayer }): JSX.Element | null {
  const banner = eventPlayer.banner.value;
  if (!banner) return null;
  const { title, text, tone } = banner;
  const hasUpgrade = tone === 'news' && !eventPlayer.session.refusal({ type: 'equipBest' });
  return (
    <p class={`view-banner view-banner-${tone}`}>
      {title && <strong>{title}</strong>} {text}
      {hasUpgrade && (
        <span>
          There is better gear in the packs: Equip best <kbd>{keyName('equip')}</kbd>
        </span>
      )}
    </p>
  );
}
