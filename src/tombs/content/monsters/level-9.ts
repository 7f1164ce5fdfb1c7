// The last court: every trick from above, in its worst company.
import { boon, dispel, drain, inflict, power, slay } from '../effects.ts';
import { atLevel } from './monster.ts';
import {
  calls,
  casts,
  flees,
  INSUBSTANTIAL,
  ignores,
  immune,
  REACH,
  RISES,
  resists,
  steal,
  thorns,
  throes,
  uses,
  warns,
  weakTo,
  when,
} from './parts.ts';

const { cast, hit, laced, hurt, mend } = atLevel(9);

export const LEVEL_9 = cast({
  'barrow dragon': {
    is: ['dragon', 'great reptile', 'spiked-dragon-head', '#d0533c', 1.8],
    description: 'Sleeps on grave goods, and has counted them. When it breathes in, get down.',
    build: [3, 3, 0, 9],
    does: [
      hit('bites', 1.4),
      hit('claws', 0.7),
      hit('claws', 0.7),
      warns('draws a deep breath', uses('breathes fire', 35, 'foes', hurt(1, 'fire'))),
      ignores('fire'),
      weakTo('cold'),
      { friendly: 10, hoards: 3 },
    ],
  },
  whelp: {
    is: ['dragon', 'winged shape', 'wyvern', '#d9824f', 0.75],
    description: 'All of the temper and a tenth of the size. Hurt it, and it cries for the others.',
    build: [1, 0.9, 0, 14],
    does: [
      hit('bites', 0.9),
      when('hurt', calls(30)),
      uses('coughs sparks', 20, 'group', hurt(0.4, 'fire')),
      resists('fire'),
      weakTo('cold'),
    ],
  },
  'pit fiend': {
    is: ['demon', 'towering shape', 'ifrit', '#d9823b', 1.6, 'flames'],
    description: 'Summoned long ago, never dismissed, and holding the door for others.',
    build: [2, 1.9, 0, 12],
    does: [
      hit('scourges', 0.8, laced('fire', 0.3)),
      hit('claws', 0.7),
      calls(20, 'spite'),
      casts('mahalito', 20),
      resists('fire'),
    ],
  },
  spite: {
    is: ['demon', 'small humanoid', 'evil-minion', '#c9564a', 0.55],
    description: 'Too small to do real harm, so it makes sure that the next spell does.',
    build: [0.5, 0.35, 0, 16],
    does: [hit('prods', 0.4, boon('ward', -1)), resists('fire')],
  },
  'lich|liches': {
    is: ['undead', 'gaunt figure', 'crowned-skull', '#a9c7a0', 1.1, 'shadow'],
    description: 'Has had a long time to practise, and knows one word that kills.',
    build: [2, 1.3, -1, 12],
    does: [
      hit('grips', 1.1, inflict('paralysed', 20)),
      casts('dalto', 30),
      warns('begins a last word', uses('speaks the last word', 15, 'foe', slay(20))),
      RISES,
    ],
  },
  housecarl: {
    is: ['undead', 'armoured figure', 'overlord-helm', '#b0a070', 1.15],
    description: 'Buried alive with his lord, and thought it an honour. Go round the shield with a spell.',
    build: [1.25, 1.2, 3, 9],
    does: [
      hit('hews', 1.1),
      uses('locks shields', 30, 'party', boon('armour', 2)),
      thorns('strikes back', hurt(0.25)),
    ],
  },
  'fallen herald': {
    is: ['demon', 'winged shape', 'angel-outfit', '#e0d0a0', 1.3, 'halo'],
    description: 'Came to announce the end of the world, and was early. Prayers do not impress it.',
    build: [2, 1.7, 1, 15],
    does: [
      hit('smites', 1.2, laced('holy', 0.5)),
      uses('sounds its trumpet', 25, 'foes', hurt(0.3, 'holy'), dispel),
      resists('holy'),
      weakTo('shock'),
      { wards: 30 },
    ],
  },
  gleaner: {
    is: ['undead', 'hooded figure', 'grim-reaper', '#8a90a0', 1.2],
    description: 'Follows Death, and picks up what was missed. Keep everyone on their feet.',
    build: [1.5, 1.2, 0, 13],
    does: [
      hit('reaps', 1),
      REACH,
      warns('whets its scythe', uses('mows', 20, 'group', hurt(1))),
      { preys: 'weakest' },
    ],
  },
  'year eater': {
    is: ['demon', 'writhing shape', 'floating-tentacles', '#9a7fc9', 1.1, 'shadow'],
    description: 'Starts with your childhood, and works forwards. Burn it from a distance.',
    build: [1.5, 0.9, -1, 10],
    does: [hit('strokes', 0.6, drain(4)), hit('lashes', 0.6), INSUBSTANTIAL, weakTo('fire'), { pack: 2 }],
  },
  'late treasurer': {
    is: ['undead', 'small humanoid', 'bad-gnome', '#d8b85a', 0.75],
    description: 'Took it with him, and means to take yours. He leaves as soon as he is in profit.',
    build: [1.5, 1.1, 3, 15],
    does: [hit('fines', 1.1, steal(60)), flees(35), casts('dilto', 20), { hoards: 6, pack: 1, wards: 25 }],
  },
  'charnel titan': {
    is: ['giant', 'towering shape', 'daemon-skull', '#c9bfa8', 1.85, 'chains'],
    description: 'The tombs were built round it. It is as dangerous falling as standing.',
    build: [3, 3.4, -2, 3],
    does: [
      hit('pounds', 1.7),
      hit('stamps on', 1.1),
      when('hurt', uses('bellows', 25, 'foes', inflict('afraid', 35))),
      throes('topples', power('group', hurt(1))),
      immune('afraid'),
    ],
  },
  'yew of ages|yews of ages': {
    is: ['growth', 'towering shape', 'evil-tree', '#6f8a5a', 1.6, 'fumes'],
    description: 'Every churchyard yew is one of its twigs. It nurses the court, and it burns.',
    build: [2, 2.4, -1, 3],
    does: [
      hit('flails at', 1.5, inflict('poisoned', 30)),
      uses('sheds red berries', 30, 'ally', mend(2)),
      uses('sighs', 15, 'foes', inflict('asleep', 20)),
      weakTo('fire'),
      ignores('poison'),
    ],
  },
});
