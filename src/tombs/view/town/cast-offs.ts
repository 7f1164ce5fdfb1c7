import { best } from '../../rules/heroes/condition.ts';
import { gainFrom } from '../../rules/heroes/outfitting.ts';
import type { Hero } from '../../rules/state/components.ts';
import type { Belonging } from '../../rules/state/schemas.ts';
import { resaleOf } from '../../rules/town/market.ts';
import type { Holding } from '../../rules/town/surplus.ts';
import { reportOf } from '../sheet/reports.ts';
import type { Session } from '../state/session.ts';
import { goldText, itemName, listed } from '../wording.ts';
import type { Offer, PlaceProps } from './counters.tsx';

/** Sells a thing, or throws it away if it is a recruit's kit. Returns whether it went. */
export function partWith(session: Session, { hero, belonging: { uid, issued } }: Holding): boolean {
  return session.send({ type: issued ? 'discard' : 'sell', hero: hero.id, uid }).ok;
}

/** What to do with gear that has just come off: hand it down if a friend would gain, or else part with it. */
export function offerFor(
  { session, say }: PlaceProps,
  hero: Hero,
  old: readonly Belonging[],
): Offer | undefined {
  const { game } = session;
  const gainOf = (member: Hero): number =>
    member === hero
      ? 0
      : Math.max(0, ...old.map(({ item }) => gainFrom(game, member, game.lore.items.get(item))));
  const heir = best(game.members, gainOf);
  function handDown(): void {
    const reply = session.send({ type: 'equipBest', hero: heir.id });
    say(reply.ok ? reportOf(game, reply.events) : reply.reason);
  }
  if (gainOf(heir) > 0) return { label: `Hand the old gear down to ${heir.name}`, onClick: handDown };

  const going = old.filter(({ item }) => {
    const { artefact, use } = game.lore.items.get(item);
    return !artefact && !use;
  });
  if (going.length === 0) return undefined;
  const names = listed(going.map((belonging) => itemName(game, belonging)));
  const gold = going.reduce((sum, belonging) => sum + resaleOf(game, belonging), 0);
  function accept(): void {
    const went = going.filter((belonging) => partWith(session, { hero, belonging }));
    say(went.length > 0 ? `${hero.name} parts with the ${names}.` : `${hero.name} no longer has that.`);
  }
  return {
    label: gold > 0 ? `Sell the old ${names} for ${goldText(gold)}` : `Discard the old ${names}`,
    onClick: accept,
  };
}
