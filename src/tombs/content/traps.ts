import type { Trap } from '../rules/definitions/powers.ts';
import { damage, drain, inflict, sap } from './effects.ts';

export const BUILT_IN_TRAPS: readonly Trap[] = [
  { name: 'crossbow bolt', fromDepth: 1, on: 'one', effects: [damage('1d6')] },
  { name: 'alarm bell', fromDepth: 1, on: 'one', effects: [], alarm: true },
  { name: 'poison needle', fromDepth: 2, on: 'one', effects: [inflict('poisoned', 95)] },
  { name: 'fire bomb', fromDepth: 2, on: 'all', effects: [damage('1d6', 'fire')] },
  { name: 'screaming skull', fromDepth: 3, on: 'all', effects: [inflict('afraid', 50)], alarm: true },
  { name: 'spell moth', fromDepth: 3, on: 'all', effects: [sap(60)] },
  { name: 'gas cloud', fromDepth: 4, on: 'all', effects: [inflict('poisoned', 50)] },
  { name: 'stunner', fromDepth: 5, on: 'one', effects: [damage('1d6', 'shock'), inflict('paralysed', 80)] },
  { name: 'musical box', fromDepth: 6, on: 'all', effects: [inflict('asleep', 40)], alarm: true },
  { name: "gorgon's mirror", fromDepth: 7, on: 'one', effects: [inflict('stoned', 70)] },
  { name: 'grave chill', fromDepth: 8, on: 'all', effects: [damage('1d6', 'cold'), sap(40)] },
  { name: "dead man's hand", fromDepth: 11, on: 'one', effects: [damage('1d8', 'cold'), drain(35)] },
];
