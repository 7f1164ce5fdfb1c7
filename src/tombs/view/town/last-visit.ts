import { best } from '../../rules/heroes/condition.ts';
import type { Dungeon } from '../../rules/state/schemas.ts';
import type { Session } from '../state/session.ts';

const visits = new WeakMap<Session, number | undefined>();

/** Follows a session's trips from now on. It outlasts the town screen, which is not shown during them. */
export function watchVisits(session: Session): void {
  if (visits.has(session)) return;
  visits.set(session, undefined);
  session.listen((events) => {
    if (events.some(({ type }) => type === 'leftTown'))
      visits.set(session, session.campaign.game.party.dungeon);
  });
}

/** The dungeon last entered. A save does not hold that, so after a reload it is the one explored deepest. */
export function nextDungeon(session: Session): Dungeon {
  const { dungeons } = session.game;
  return dungeons.find(({ id }) => id === visits.get(session)) ?? best(dungeons, ({ deepest }) => deepest);
}
