import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Tint } from '../../../ui/index.ts';
import { ModHud } from '../widgets/mod-hud.tsx';
import { keyName } from './bindings.ts';
import type { Director } from './director.ts';
import { FoePlates } from './foe-plates.tsx';
import type { Helm } from './helm.ts';
import { Instruments } from './instruments.tsx';

/** The first-person view, and what is laid over it. */
export function Viewport({ helm }: { helm: Helm }): JSX.Element {
  const { director } = helm;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => director.stage.showIn(holder.current as HTMLElement), [director]);
  const { game } = director.session;
  const inBattle = game.battle !== undefined || director.playing.value !== undefined;
  return (
    <div
      class="viewport"
      onPointerDown={() => helm.interrupt()}
      data-hurrying={director.isHurrying.value || undefined}
    >
      <div
        class="viewport-canvas"
        ref={holder}
        role="img"
        aria-label="The dungeon"
        aria-describedby="view-account"
      />
      {director.scene.isBlank.value && <p class="darkness">Your eyes grow used to the dark…</p>}
      <Tint marks={director.session.marks.value} />
      {game.party.dungeon !== 0 && !inBattle && <Instruments director={director} />}
      {inBattle && <FoePlates game={game} reports={director.reports.value} />}
      <ModHud session={director.session} />
      <BulletinCard director={director} />
    </div>
  );
}

/** The log tells the same, so it is not a live region. */
function BulletinCard({ director }: { director: Director }): JSX.Element | null {
  const bulletin = director.bulletin.value;
  if (!bulletin) return null;
  const { title, text, tone } = bulletin;
  const hasUpgrade = tone === 'news' && !director.session.refusal({ type: 'equipBest' });
  return (
    <p class={`bulletin bulletin-${tone}`}>
      {title && <strong>{title}</strong>} {text}
      {hasUpgrade && (
        <span>
          There is better gear in the packs: Equip best <kbd>{keyName('equip')}</kbd>
        </span>
      )}
    </p>
  );
}
