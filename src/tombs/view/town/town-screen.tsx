import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Session } from '../session.ts';
import { playTune } from '../sheet/sounds.ts';
import { BuildingPanel } from './building-panel.tsx';
import { buildingsOf } from './buildings.ts';
import { useOpenBuilding } from './open-building.ts';
import { Streets } from './streets.tsx';

export function TownScreen({ session }: { session: Session }): JSX.Element {
  const { open, visit, leave } = useOpenBuilding();
  const last = useRef<string | undefined>(undefined);
  const venues = useMemo(() => buildingsOf(session.game), [session]);
  const place = venues.find(({ id }) => id === open);
  useLayoutEffect(() => {
    if (!place) return;
    last.current = place.id;
    playTune(place.tune ?? 'door');
  }, [place]);

  // However many things one press buys or sells, the purse rings once.
  const { gold } = session.game.party;
  const heard = useRef(gold);
  useLayoutEffect(() => {
    if (heard.current !== gold) playTune('coins');
    heard.current = gold;
  }, [gold]);

  return (
    <div class="town">
      {place ? (
        <BuildingPanel key={place.id} session={session} place={place} onVisit={visit} onLeave={leave} />
      ) : (
        <Streets session={session} cameFrom={last.current} onVisit={visit} />
      )}
    </div>
  );
}
