import { type Belonging, best, gainFrom, type Hero, type Holding, resaleOf } from '../../../rules/view.ts';
import type { Session } from '../../session.ts';
import { outcomeText } from '../../sheet/outcome-text.ts';
import { capitalised, counted, goldText, itemName, listed } from '../../wording.ts';
import type { BuildingProps, Offer } from '../building-tabs.tsx';

/** Sells an item, or discards it if it has no value. Returns whether that worked. */
export function sellOrDiscard(session: Session, { hero, belonging }: Holding): boolean {
  const type = resaleOf(session.game, belonging) > 0 ? 'sell' : 'discard';
  return session.send({ type, hero: hero.id, uid: belonging.uid }).ok;
}

/** What `sellOrDiscard` does to items of these resale values, for a button and for the report afterwards. */
export function saleText(values: readonly number[]): { label: string; report: string } {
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

/** Offers to give gear that has just come off to a hero who would gain, or else to sell or discard it. */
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
  const recipient = best(game.members, gainOf);
  function handDown(): void {
    const reply = session.send({ type: 'equipBest', hero: recipient.id });
    say(reply.ok ? outcomeText(game, reply.events) : reply.reason);
  }
  if (gainOf(recipient) > 0)
    return { label: `Hand the old gear down to ${recipient.name}`, onClick: handDown };

  const going = old.filter(({ item }) => {
    const { artefact, use } = game.content.items.get(item);
    return !artefact && !use;
  });
  if (going.length === 0) return undefined;
  const names = listed(going.map((belonging) => itemName(game, belonging)));
  const gold = going.reduce((sum, belonging) => sum + resaleOf(game, belonging), 0);
  function accept(): void {
    const went = going.filter((belonging) => sellOrDiscard(session, { hero, belonging }));
    say(went.length > 0 ? `${hero.name} parts with the ${names}.` : `${hero.name} no longer has that.`);
  }
  return {
    label: gold > 0 ? `Sell the old ${names} for ${goldText(gold)}` : `Discard the old ${names}`,
    onClick: accept,
  };
}
