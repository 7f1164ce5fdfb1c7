import { type Belonging, best, gainFrom, type Hero, type Holding, resaleOf } from '../../../rules/view.ts';
import type { Session } from '../../session.ts';
import { reportOf } from '../../sheet/outcome-text.ts';
import { capitalised, counted, goldText, itemName, listed } from '../../wording.ts';
import type { BuildingProps, Offer } from '../building-tabs.tsx';

/** Sells a thing, or throws it away if it has no value. Returns whether it went. */
export function partWith(session: Session, { hero, belonging }: Holding): boolean {
  const type = resaleOf(session.game, belonging) > 0 ? 'sell' : 'discard';
  return session.send({ type, hero: hero.id, uid: belonging.uid }).ok;
}

/** What `partWith` does to things of these resale values, for a button and for the report afterwards. */
export function partingText(values: readonly number[]): { label: string; report: string } {
  const sold = values.filter((value) => value > 0);
  const discarded = values.length - sold.length;
  const takings = goldText(sold.reduce((sum, value) => sum + value, 0));
  const phrase = (sell: string, discard: string, amount: (count: number) => string): string =>
    capitalised(
      listed([
        ...(sold.length > 0 ? [`${sell} ${amount(sold.length)} for ${takings}`] : []),
        ...(discarded > 0 ? [`${discard} ${amount(discarded)}`] : []),
      ]),
    );
  return {
    label: phrase('sell', 'discard', String) || 'Sell',
    report: `${phrase('sold', 'discarded', (count) => counted(count, 'item'))}.`,
  };
}

/** What to do with gear that has just come off: hand it down if a friend would gain, or else part with it. */
export function offerFor(
  { session, say }: BuildingProps,
  hero: Hero,
  old: readonly Belonging[],
): Offer | undefined {
  const { game } = session;
  const gainOf = (member: Hero): number =>
    member === hero
      ? 0
      : Math.max(0, ...old.map(({ item }) => gainFrom(game, member, game.content.items.get(item))));
  const heir = best(game.members, gainOf);
  function handDown(): void {
    const reply = session.send({ type: 'equipBest', hero: heir.id });
    say(reply.ok ? reportOf(game, reply.events) : reply.reason);
  }
  if (gainOf(heir) > 0) return { label: `Hand the old gear down to ${heir.name}`, onClick: handDown };

  const going = old.filter(({ item }) => {
    const { artefact, use } = game.content.items.get(item);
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
