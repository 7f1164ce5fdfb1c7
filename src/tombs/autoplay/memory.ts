// What a player learns from the log: how much it takes to kill a thing, and how hard each side hits.
import type { TombsEvent } from '../rules/state/events.ts';
import type { Enemy, HeroSheet } from './known-facts.ts';

/** An average in which recent values count most. */
class MovingAverage {
  constructor(public value: number) {}

  add(sample: number): void {
    this.value += (sample - this.value) / 8;
  }
}

export class Memory {
  private readonly toughness = new Map<string, number>();
  private readonly usualToughness = new MovingAverage(8);
  private readonly wounds = new Map<number, number>();
  private readonly output = new Map<number, MovingAverage>();
  /** The damage that each hero has dealt with a weapon this round. */
  private readonly dealt = new Map<number, number>();
  private readonly blow = new MovingAverage(2);

  note(event: TombsEvent): void {
    if (event.type === 'struck' || event.type === 'harmed') {
      const amount = event.type === 'struck' ? event.sum.total : event.amount;
      const { id, hero } = event.target;
      if (!hero) this.wounds.set(id, (this.wounds.get(id) ?? 0) + amount);
      else if (event.type === 'struck') this.blow.add(amount);
      if (event.type === 'struck' && event.by.hero)
        this.dealt.set(event.by.id, (this.dealt.get(event.by.id) ?? 0) + amount);
    } else if (event.type === 'died' && !event.target.hero) {
      const took = this.wounds.get(event.target.id);
      if (took === undefined) return;
      this.toughness.set(event.target.name, took);
      this.usualToughness.add(Math.min(took, this.usualToughness.value * 3));
    } else if (event.type === 'roundBegan' || event.type === 'battleEnded') {
      for (const [id, amount] of this.dealt) {
        const impression = this.output.get(id) ?? new MovingAverage(amount);
        impression.add(amount);
        this.output.set(id, impression);
      }
      this.dealt.clear();
      if (event.type === 'battleEnded') this.wounds.clear();
    }
  }

  /** The HP that each of a group is thought to have left. */
  healthOf({ name, ids, isBoss }: Enemy): number[] {
    const usual = this.usualToughness.value;
    // A name can be shared by monsters of other levels, so an old memory counts only so far.
    const full = isBoss ? usual * 12 : Math.max(this.toughness.get(name) ?? usual, usual / 2);
    return ids.map((id) => Math.max(full / 5, full - (this.wounds.get(id) ?? 0)));
  }

  /** What a hero's weapon does in a round in which it hits. */
  outputOf({ id }: HeroSheet): number {
    return this.output.get(id)?.value ?? 4;
  }

  get usualBlow(): number {
    return this.blow.value;
  }

  get usualHealth(): number {
    return this.usualToughness.value;
  }
}
