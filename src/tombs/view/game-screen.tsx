import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Button, Dialog, warnOfMod } from '../../ui/index.ts';
import type { Stage } from '../../ui/stage/index.ts';
import type { Hero } from '../rules/state/components.ts';
import { Delve } from './dungeon/delve.tsx';
import { Director } from './dungeon/director.ts';
import { Helm } from './dungeon/helm.ts';
import { narrate } from './dungeon/narration.ts';
import { orderText } from './dungeon/orders.ts';
import type { DungeonScene } from './scene/index.ts';
import { HeroSheet } from './sheet/index.ts';
import { listed } from './sheet/wording.ts';
import type { Gatehouse } from './state/gatehouse.ts';
import type { Session } from './state/session.ts';
import { StatusStrip } from './status-strip.tsx';
import { TownScreen } from './town/index.ts';
import { HeroCard } from './widgets/hero-card.tsx';
import { goldText } from './widgets/naming.ts';

/** How many lines of the log the wipe's dialog repeats, to say how it came about. */
const LAST_MOMENTS = 3;

export interface Theatre {
  readonly scene: DungeonScene;
  readonly stage: Stage;
}

export function GameScreen({
  session,
  gatehouse,
  theatre,
}: {
  session: Session;
  gatehouse: Gatehouse;
  theatre: Theatre;
}): JSX.Element {
  const helm = useMemo(
    () => new Helm(new Director(session, theatre.scene, theatre.stage)),
    [session, theatre],
  );
  const { director } = helm;
  useLayoutEffect(() => helm.start(), [helm]);
  const failure = session.modFailure.value;
  useLayoutEffect(() => failure && warnOfMod(`${failure.reason} (That move was undone.)`), [failure]);
  const sheet = useSignal<number | undefined>(undefined);
  const inspect = (hero?: number): void => {
    sheet.value = hero;
  };

  const { game } = session;
  const below = game.party.dungeon !== 0 || director.playing.value !== undefined;
  return (
    <>
      <StatusStrip director={director} gatehouse={gatehouse} />
      {below ? (
        <Delve helm={helm} onInspect={inspect} />
      ) : (
        <div class="above-ground">
          <TownScreen session={session} />
        </div>
      )}
      <PartyBar helm={helm} onInspect={inspect} />
      {sheet.value !== undefined && game.members.length > 0 && (
        <HeroSheet session={session} heroId={sheet.value} onClose={() => inspect()} />
      )}
      <WipeDialog director={director} />
    </>
  );
}

function PartyBar({ helm, onInspect }: { helm: Helm; onInspect: (hero: number) => void }): JSX.Element {
  const { session, director, desk } = helm;
  const { game } = session;
  const playing = director.playing.value;
  const current = helm.isBusy ? undefined : desk.hero;

  /** In a battle, a card turns to that hero for an order. Pressed again, it opens their sheet. */
  function choose(hero: Hero): void {
    if (helm.isFighting) helm.interrupt();
    else if (hero !== current && desk.able.includes(hero)) desk.turnTo(hero);
    else onInspect(hero.id);
  }

  return (
    <section class="party-bar" aria-label="The party">
      {(playing?.map(({ hero }) => hero) ?? game.members).map((hero, i) => (
        <HeroCard
          key={hero.id}
          session={session}
          hero={hero}
          shown={playing?.[i]}
          note={playing ? undefined : (orderText(game, hero) ?? (hero.hidden ? 'Hidden' : undefined))}
          selected={current ? hero === current : undefined}
          onClick={() => choose(hero)}
        />
      ))}
    </section>
  );
}

function WipeDialog({ director }: { director: Director }): JSX.Element | null {
  const wipe = director.wipe.value;
  if (!wipe) return null;
  const lastMoments = director.log.value
    .filter(({ event }) => event.type !== 'battleEnded')
    .slice(-LAST_MOMENTS);
  const close = (): void => {
    director.wipe.value = undefined;
  };
  return (
    <Dialog title="The party has fallen" onClose={close}>
      <p class="log-harm">
        {lastMoments.map(({ event }) => narrate(director.session.game, event)).join(' ')}
      </p>
      <p>
        {listed(wipe.heroes)} {wipe.heroes.length === 1 ? 'lies' : 'lie'} on {wipe.where}, with{' '}
        {goldText(wipe.gold)}. The place is marked on the map.
      </p>
      <p class="muted">
        Another party can carry them home, or the Temple will fetch them for a steep fee. Recruits cost
        nothing.
      </p>
      <div class="dialog-actions">
        <Button label="Back to town" kind="primary" onClick={close} />
      </div>
    </Dialog>
  );
}
