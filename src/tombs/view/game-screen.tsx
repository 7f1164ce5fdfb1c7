import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { warnOfMod } from '../../ui/index.ts';
import type { Stage } from '../../ui/stage/index.ts';
import { Delve } from './dungeon/delve.tsx';
import { Director } from './dungeon/director.ts';
import { Helm } from './dungeon/helm.ts';
import { WipeDialog } from './dungeon/wipe-dialog.tsx';
import { PartyBar } from './party-bar.tsx';
import type { DungeonScene } from './scene/index.ts';
import { HeroSheet } from './sheet/index.ts';
import type { Gatehouse } from './state/gatehouse.ts';
import type { Session } from './state/session.ts';
import { StatusStrip } from './status-strip.tsx';
import { TownScreen } from './town/index.ts';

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
