import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Session } from '../session.ts';
import { playTune } from '../sheet/sounds.ts';
import { ModHud } from '../widgets/mod-hud.tsx';
import { BuildingPanel } from './building-panel.tsx';
import { buildingsOf } from './buildings.ts';
import { useOpenBuilding } from './open-building.ts';
import { Streets } from './streets.tsx';

export function TownScreen({ session }: { session: Session }): JSX.Element {
  const { open, visit, leave } = useOpenBuilding();
  const last = useRef<string | undefined>(undefined);
  const buildings = useMemo(() => buildingsOf(session.game), [session]);
  const building = buildings.find(({ id }) => id === open);
  useLayoutEffect(() => {
    if (!building) return;
    last.current = building.id;
    playTune(building.tune ?? 'door');
  }, [building]);

  // The coin sound plays once, however many things one press buys or sells.
  const { gold } = session.game.party;
  const heard = useRef(gold);
  useLayoutEffect(() => {
    if (heard.current !== gold) playTune('coins');
    heard.current = gold;
  }, [gold]);

  return (
    <div class="town">
      {!building && <ModHud session={session} />}
      {building ? (
        <BuildingPanel
          key={building.id}
          session={session}
          building={building}
          onVisit={visit}
          onLeave={leave}
        />
      ) : (
        <div class="town-frame">
          <Streets session={session} cameFrom={last.current} onVisit={visit} />
        </div>
      )}
    </div>
  );
}
