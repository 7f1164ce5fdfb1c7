import type { GameId } from './arranging.ts';

/** What can be said of an example mod without loading it. The site has its code at `mods/<id>.js`. */
export interface ExampleMod {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly game: GameId;
}

export const EXAMPLE_MODS: readonly ExampleMod[] = [
  {
    id: 'mines',
    title: 'Mines',
    description: 'MINE leaves a mine behind, and SWEEP finds one ahead. Try the sapper bot.',
    game: 'tanks',
  },
  {
    id: 'closing-walls',
    title: 'Closing walls',
    description: 'After turn 150 the walls close in, and crush any tank that they catch. No more stalemates.',
    game: 'tanks',
  },
  {
    id: 'repair-kits',
    title: 'Repair kits',
    description:
      'Every 40 turns a kit worth 1 HP drops, as far from one tank as from the other. KIT finds it.',
    game: 'tanks',
  },
  {
    id: 'jousting',
    title: 'Jousting',
    description:
      'Lances replace guns: get the enemy right in front of you, best from the side. Try the lancer bot.',
    game: 'tanks',
  },
  {
    id: 'slalom',
    title: 'Slalom',
    description: 'An arena of staggered gates, and a lesson in weaving through them.',
    game: 'tanks',
  },
  {
    id: 'conveyors',
    title: 'Conveyors',
    description: 'In the arena named conveyors, belts carry any tank that is not driving.',
    game: 'tanks',
  },
  {
    id: 'capture-the-flag',
    title: 'Capture the flag',
    description: "Win by bringing the enemy's flag to your start. FLAG shows the way. Try the runner bot.",
    game: 'tanks',
  },
  {
    id: 'crates',
    title: 'Crates',
    description: 'Crates stop bullets and look like walls, but a tank can push one, and two hits break it.',
    game: 'tanks',
  },
  {
    id: 'torches',
    title: 'Torches',
    description: 'Each trip begins with one torch, which burns down as you walk. The market sells spares.',
    game: 'tombs',
  },
  {
    id: 'wild-hunt',
    title: 'The wild hunt',
    description: 'A pack of three monsters, two spells, two items and an event, for the upper levels.',
    game: 'tombs',
  },
  {
    id: 'bathhouse',
    title: 'The bathhouse',
    description: 'A new place in town: soak wounds away, sweat out poison, or dive for lost property.',
    game: 'tombs',
  },
  {
    id: 'thorns',
    title: 'Thorns',
    description:
      'The market sells a crown that takes 1 from each hit on its wearer, and pricks the attacker.',
    game: 'tombs',
  },
  {
    id: 'firebrand',
    title: 'Firebrand',
    description: 'A class that sets monsters alight, and hits them twice as hard while they burn.',
    game: 'tombs',
  },
  {
    id: 'market-days',
    title: 'Market days',
    description: 'A fair in town has one bargain a day, and another tomorrow.',
    game: 'tombs',
  },
];
