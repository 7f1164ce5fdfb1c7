// Depths 7 to 9, where stoning and level drain begin.
import type { MonsterKind } from '../../rules/lore/monsters.ts';
import { damage, drain, inflict, power, slay } from '../effects.ts';
import { calls, casts, flees, hit, MINDLESS, monster, UNDEAD, unleashes } from './monster.ts';

export const DEEP_MONSTERS: readonly MonsterKind[] = [
  monster(
    'gorgon',
    'veiled figure',
    ['medusa-head', '#74b08a', 1.05],
    [7, 2, '10d8+115', 5, 11],
    'The statues near her lair are very lifelike.',
    [hit('bites', '5d6+6', inflict('poisoned', 30))],
    { abilities: [unleashes('lifts her veil', 25, power('foe', inflict('stoned', 35)))], immune: ['stoned'] },
  ),
  monster(
    'minotaur',
    'hulking brute',
    ['minotaur', '#a8703f', 1.5],
    [7, 3, '10d8+150', 4, 9],
    'Knows every passage, and takes them at a run.',
    [hit('cleaves', '4d8+3'), hit('gores', '3d8+1')],
    { abilities: [unleashes('charges', 20, power('group', damage('3d6+3')))], immune: ['afraid'] },
  ),
  monster(
    'wraith',
    'drifting shade',
    ['spectre', '#8ea6d6', 1.1],
    [7, 3, '8d8+100', 7, 13],
    'Its touch takes years, and what you learned in them.',
    [{ ...hit('chills', '4d6+4', drain(8)), elements: { cold: 5 } }],
    { ...UNDEAD, factors: { ...UNDEAD.factors, cold: 0 } },
  ),
  monster(
    'necromancer',
    'hooded figure',
    ['hooded-figure', '#a05fb8', 1],
    [7, 3, '8d8+95', 4, 11],
    'Frail, and best silenced before it finishes a sentence.',
    [hit('stabs', '4d6+2')],
    { abilities: [flees(25), casts('mahalito', 35), casts('katino', 15)], friendly: 10 },
  ),

  monster(
    'tomb golem',
    'towering shape',
    ['rock-golem', '#a39a88', 1.6],
    [8, 2, '12d8+155', 7, 3],
    'Built of headstones. Spells barely warm it.',
    [hit('crushes', '6d8+12')],
    {
      immune: [...MINDLESS.immune, 'poisoned', 'paralysed', 'stoned'],
      factors: { fire: 0.5, cold: 0.5, shock: 0.5, poison: 0 },
    },
  ),
  monster(
    'frost drake',
    'great reptile',
    ['wyvern', '#9fd0e8', 1.5],
    [8, 3, '12d8+115', 6, 10],
    'The reason that the lower dead keep so well.',
    [hit('bites', '3d8+4'), hit('lashes', '2d8+3')],
    {
      abilities: [unleashes('breathes frost', 30, power('foes', damage('3d6+1', 'cold')))],
      factors: { cold: 0, fire: 1.5 },
    },
  ),
  monster(
    'silent brother',
    'veiled figure',
    ['hooded-assassin', '#77809a', 1],
    [8, 4, '10d8+90', 8, 18],
    'Has taken a vow of silence, and shares it freely.',
    [hit('cuts', '2d8+4'), hit('garrottes', '2d6+2', inflict('silenced', 40))],
    { reach: true, abilities: [flees(20)] },
  ),
  monster(
    'vampire',
    'pale noble',
    ['vampire-dracula', '#c9566a', 1.05],
    [8, 3, '12d8+105', 6, 14],
    'Charming, tireless and thirsty.',
    [hit('claws', '3d6+4', inflict('paralysed', 15)), hit('bites', '3d6+4', drain(8))],
    { ...UNDEAD, regenerates: 10 },
  ),

  monster(
    'barrow dragon',
    'great reptile',
    ['spiked-dragon-head', '#d0533c', 1.8],
    [9, 2, '14d8+170', 7, 9],
    'Sleeps on grave goods, and has counted them.',
    [hit('bites', '3d8+6'), hit('claws', '2d8+2'), hit('claws', '2d8+2')],
    {
      abilities: [unleashes('breathes fire', 30, power('foes', damage('4d6', 'fire')))],
      factors: { fire: 0, cold: 1.5 },
      friendly: 10,
    },
  ),
  monster(
    'pit fiend',
    'towering shape',
    ['ifrit', '#d9823b', 1.6],
    [9, 3, '14d8+130', 7, 12],
    'Summoned long ago, never dismissed, and holding the door for others.',
    [{ ...hit('scourges', '3d8+3'), elements: { fire: 5 } }, hit('claws', '3d6+2')],
    { abilities: [calls(12), casts('mahalito', 20)], factors: { fire: 0.5, holy: 1.5 } },
  ),
  monster(
    'lich|liches',
    'gaunt figure',
    ['grim-reaper', '#a9c7a0', 1.15],
    [9, 2, '12d8+115', 6, 12],
    'Has had a long time to practise, and knows one word that kills.',
    [hit('grips', '4d8+4', inflict('paralysed', 30))],
    {
      ...UNDEAD,
      abilities: [casts('dalto', 40), unleashes('speaks a last word', 10, power('foe', slay(20)))],
    },
  ),
];
