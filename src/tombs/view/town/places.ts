import type { FunctionComponent } from 'preact';
import { isStuck } from '../../rules/heroes/belongings.ts';
import { standing, whereaboutsOf } from '../../rules/heroes/condition.ts';
import { isDueLevel } from '../../rules/heroes/growth.ts';
import type { Game } from '../../rules/state/game.ts';
import { patientsOf } from '../../rules/town/temple.ts';
import { Bank } from './bank.tsx';
import type { PlaceProps } from './counters.tsx';
import { Edge } from './edge.tsx';
import { Hall } from './hall.tsx';
import { Inn } from './inn.tsx';
import { Market } from './market.tsx';
import { questsDone } from './quest-board.tsx';
import { Tavern } from './tavern.tsx';
import { Temple } from './temple.tsx';
import { Training } from './training.tsx';

type Point = readonly [x: number, y: number];

export interface Place {
  readonly name: string;
  readonly greeting: string;
  /** The middle of the building's foot in `town.svg` and in `town-tall.svg`, in their own units. */
  readonly wide: Point;
  readonly tall: Point;
  readonly Inside: FunctionComponent<PlaceProps>;
  /** What needs attention there, if anything. */
  readonly news?: (game: Game) => string | undefined;
}

function tally(amount: number, what: string): string | undefined {
  return amount > 0 ? `${amount} ${what}` : undefined;
}

function away(game: Game, where: 'lost' | 'camped'): string | undefined {
  return tally(game.heroes.all().filter((hero) => whereaboutsOf(game, hero) === where).length, where);
}

export const PLACES: readonly Place[] = [
  {
    name: 'Tavern',
    greeting: 'Every table has someone who swears they know the way down.',
    wide: [165, 555],
    tall: [92, 562],
    Inside: Tavern,
    news: (game) => tally(questsDone(game), 'to claim'),
  },
  {
    name: 'Inn',
    greeting: 'What was learnt in the dark sinks in overnight.',
    wide: [455, 540],
    tall: [308, 562],
    Inside: Inn,
    news: (game) =>
      tally(standing(game).filter((hero) => isDueLevel(game, hero)).length, 'to level up') ??
      tally(standing(game).filter(({ hp, maxHp }) => hp < maxHp).length, 'hurt'),
  },
  {
    name: 'Market',
    greeting: 'Most of the stock has had only one careless owner.',
    wide: [945, 540],
    tall: [302, 428],
    Inside: Market,
    news(game): string | undefined {
      const items = game.members.flatMap((hero) => hero.items);
      return (
        tally(items.filter((item) => isStuck(game, item)).length, 'cursed') ??
        tally(items.filter(({ known }) => !known).length, 'to identify')
      );
    },
  },
  {
    name: 'Temple',
    greeting: 'The priests promise nothing, and take the fee first.',
    wide: [700, 320],
    tall: [108, 170],
    Inside: Temple,
    news: (game) =>
      tally(patientsOf(game).length, 'in need') ?? tally(game.town.templeItems.length, 'to collect'),
  },
  {
    name: 'Training grounds',
    greeting: 'The straw men have never lost anyone yet.',
    wide: [1235, 555],
    tall: [98, 428],
    Inside: Training,
  },
  {
    name: 'Bank',
    greeting: 'What is left here does not die with you.',
    wide: [965, 325],
    tall: [298, 298],
    Inside: Bank,
  },
  {
    name: 'Hall of adventurers',
    greeting: 'The mason leaves room at the end of every wall.',
    wide: [330, 315],
    tall: [102, 298],
    Inside: Hall,
  },
  {
    name: 'Edge of town',
    greeting: 'Past the last torch, the road goes only down.',
    wide: [1235, 335],
    tall: [296, 170],
    Inside: Edge,
    news: (game) => away(game, 'lost') ?? away(game, 'camped'),
  },
];
