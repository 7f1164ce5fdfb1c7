import { type FunctionComponent, h } from 'preact';
import { SHOPKEEPERS } from '../../content/townsfolk.ts';
import { type Game, isStuck, patientsOf, questsDone, whereaboutsOf } from '../../rules/view.ts';
import { extensions } from '../extending/installed.ts';
import type { Tune } from '../sheet/sounds.ts';
import { counted } from '../wording.ts';
import { Bank } from './bank/bank.tsx';
import type { BuildingProps } from './building-tabs.tsx';
import { Edge } from './edge/edge.tsx';
import { Hall } from './hall.tsx';
import { Inn } from './inn/inn.tsx';
import { Market } from './market/market.tsx';
import { ModBuilding } from './mod-building.tsx';
import { type BuildingName, type Shopkeeper, shopkeeperOf } from './shopkeepers.tsx';
import { dueLevels, ERRANDS, isDue, type Sender, wounded } from './square/errands.ts';
import { Square } from './square/square.tsx';
import { Tavern } from './tavern/tavern.tsx';
import { Temple } from './temple.tsx';
import { Training } from './training/training.tsx';

type Point = readonly [x: number, y: number];

export interface BuiltInBuilding {
  readonly name: BuildingName;
  /** The middle of the building's foot in `town.svg` and in `town-tall.svg`, in their own units. */
  readonly wide: Point;
  readonly tall: Point;
  readonly Inside: FunctionComponent<BuildingProps>;
  /** What is heard on entering, if not the door. */
  readonly tune?: Tune;
  /** What needs attention there, if anything. */
  readonly news?: (sender: Sender) => string | undefined;
}

/** Any building that can be entered: one in the town's picture, or one that a mod adds. */
export interface Building extends Pick<BuiltInBuilding, 'wide' | 'Inside' | 'tune'> {
  readonly id: string;
  readonly name: string;
  readonly shopkeeper: Shopkeeper;
  /** The address of a picture of it, if the town's has none. That is 220 by 270 units, with its foot at 110, 250. */
  readonly image?: string;
}

/** A building that an extension adds to the town's picture, with a narrow image of its own. */
export interface AddedBuilding
  extends Omit<BuiltInBuilding, 'name'>,
    Required<Pick<Building, 'name' | 'shopkeeper' | 'image'>> {}

/** The buildings in the town's picture. */
export function buildingsInPicture(): (Building & Pick<BuiltInBuilding, 'tall' | 'news'>)[] {
  return [
    ...BUILDINGS.map((building) => ({ ...building, shopkeeper: SHOPKEEPERS[building.name] })),
    ...extensions().flatMap(({ building }) => building ?? []),
  ].map((building) => ({ ...building, id: building.name }));
}

function tally(amount: number, what: string): string | undefined {
  return amount > 0 ? `${amount} ${what}` : undefined;
}

function away(game: Game, where: 'lost' | 'camped'): string | undefined {
  return tally(game.heroes.all().filter((hero) => whereaboutsOf(game, hero) === where).length, where);
}

export const BUILDINGS: readonly BuiltInBuilding[] = [
  {
    name: 'Town square',
    wide: [700, 490],
    tall: [59, 621],
    Inside: Square,
    news(sender): string | undefined {
      const due = ERRANDS.filter((errand) => isDue(sender, errand)).length;
      return due > 0 ? counted(due, 'errand') : undefined;
    },
  },
  {
    name: 'Tavern',
    wide: [165, 555],
    tall: [92, 562],
    Inside: Tavern,
    news: ({ game }) => tally(questsDone(game).length, 'to claim'),
  },
  {
    name: 'Inn',
    wide: [455, 540],
    tall: [308, 562],
    Inside: Inn,
    news: ({ game }) => tally(dueLevels(game).length, 'to level up') ?? tally(wounded(game).length, 'hurt'),
  },
  {
    name: 'Market',
    wide: [945, 540],
    tall: [302, 428],
    Inside: Market,
    tune: 'shopBell',
    news({ game }): string | undefined {
      const items = game.members.flatMap((hero) => hero.items);
      return (
        tally(items.filter((item) => isStuck(game, item)).length, 'cursed') ??
        tally(items.filter(({ known }) => !known).length, 'to identify')
      );
    },
  },
  {
    name: 'Temple',
    wide: [700, 320],
    tall: [108, 170],
    Inside: Temple,
    tune: 'templeBell',
    news: ({ game }) =>
      tally(patientsOf(game).filter(({ life }) => life !== 'alive').length, 'to raise') ??
      tally(patientsOf(game).length, 'to cure') ??
      tally(game.town.templeItems.length, 'to collect'),
  },
  {
    name: 'Training grounds',
    wide: [1235, 555],
    tall: [98, 428],
    Inside: Training,
  },
  {
    name: 'Bank',
    wide: [965, 325],
    tall: [298, 298],
    Inside: Bank,
  },
  {
    name: 'Hall of adventurers',
    wide: [330, 315],
    tall: [102, 298],
    Inside: Hall,
  },
  {
    name: 'Edge of town',
    wide: [1235, 335],
    tall: [296, 170],
    Inside: Edge,
    news: ({ game }) => away(game, 'lost') ?? away(game, 'camped'),
  },
];

/** The buildings that mods add are in the side streets, under the roofs behind the square. */
export function sideStreetsOf({ content }: Game): Building[] {
  return content.townPlaces.all.map((townPlace) => ({
    id: `mod:${townPlace.name}`,
    name: townPlace.title,
    shopkeeper: shopkeeperOf(townPlace),
    wide: [520, 380],
    Inside: (props) => h(ModBuilding, { ...props, townPlace }),
  }));
}

export function buildingsOf(game: Game): Building[] {
  return [...buildingsInPicture(), ...sideStreetsOf(game)];
}
