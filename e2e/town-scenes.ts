// A game in town, as a backup for the title screen to import.
import { Campaign, tombsRuleset } from '../src/tombs/index.ts';
import { taleOf } from '../src/tombs/rules/dungeon/tales.ts';
import { newBelonging } from '../src/tombs/rules/heroes/belongings.ts';
import { enterInHall } from '../src/tombs/rules/heroes/death.ts';
import { learnSpells, restoreSlots } from '../src/tombs/rules/heroes/magic.ts';
import { enlist, readyRecruit } from '../src/tombs/rules/heroes/recruits.ts';
import { exportBackup } from '../src/tombs/view/saves/backup-file.ts';

const campaign = new Campaign(tombsRuleset());
const { game } = campaign;

function play(...commands) {
  for (const command of commands) {
    const reply = campaign.send(command);
    if (!reply.ok) throw new Error(`${command.type}: ${reply.reason}`);
  }
}

const recruit = (name, changes) => Object.assign(enlist(game, { ...readyRecruit(game, 0), name }), changes);
const thing = (isWanted, known = true) =>
  newBelonging(game, game.content.items.all.find(isWanted).name, known);

// One party is left in camp, and another comes home with business at every counter.
play({ type: 'newGame', seed: 'town', hardcore: false });
const [dungeon] = game.dungeons;
const setOut = [{ type: 'recruitParty' }, { type: 'enter', dungeon: dungeon.id }];
play(...setOut, { type: 'makeCamp' }, { type: 'leaveCamped' }, ...setOut, { type: 'interact' });

const [leader, second, third, , , mage] = game.members;
game.party.gold = 1_234_567;
Object.assign(leader, { name: 'Maximiliana Wood', hp: 1 });
second.experience = 5000;
for (const stat of Object.keys(leader.stats)) leader.stats[stat] = 17;
leader.items.push(
  thing(({ name }) => name === 'healing-potion'),
  thing(({ name }) => name === 'mace', false),
  thing(({ name }) => name === 'dagger'),
  thing(({ artefact }) => artefact),
  thing(({ cursed, slot }) => cursed && slot === 'charm'),
);
second.items = [{ ...thing(({ cursed, slot }) => cursed && slot === 'weapon'), worn: true }];
third.statuses.push('paralysed');
Object.assign(mage, { level: 20, hp: 120, maxHp: 120 });
learnSpells(game, mage);
restoreSlots(game, mage);

const fall = { where: 'level 9 of The Smouldering Delvings', how: 'to a churchyard boar' };
recruit('Idle', {});
enterInHall(game, recruit('Fallen', { life: 'dead', hp: 0, fall }));
const lost = recruit('Lost', { life: 'dead', hp: 0, fall });
game.piles.spawn({ dungeon: dungeon.id, tile: 400, gold: 7, lasting: 1, bodies: [lost.id] });
game.town.templeItems.push(thing(({ slot }) => slot === 'helm'));
game.town.bankItems.push(thing(({ slot }) => slot === 'gloves'));
game.town.quests[0].taken = true;
Object.assign(dungeon, { deepest: 9, flags: taleOf(game, dungeon).notes.map(({ flag }) => flag) });
for (const { name } of game.content.monsters.all)
  game.bestiary[name] = { met: 120, slain: 345, known: true, learnt: ['resists fire', 'calls for help'] };

process.stdout.write(exportBackup(campaign));
