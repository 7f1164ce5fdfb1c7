// The real rules and the real content, in a corridor where a test chooses the story.
import { seedFrom } from '../../../engine/index.ts';
import { FACINGS } from '../../../grid/index.ts';
import { tombsRuleset } from '../../plugin.ts';
import { Campaign } from '../../rules/campaign.ts';
import { arrive, openTown } from '../../rules/dungeon/trips.ts';
import { learnSpells, restoreSlots } from '../../rules/heroes/magic.ts';
import { tileOf } from '../../rules/maps/maps.ts';
import { Random } from '../../rules/state/resources.ts';
import { createDungeon } from '../../rules/town/new-dungeons.ts';
import { at, corridor } from '../../testing/corridor.ts';
import { only, Play } from '../../testing/scenes.ts';
import { ofType } from './branches.ts';
import { NINE } from './survey.ts';

export const STORY_X = 3;
const BOSS_X = 12;
export const ruleset = tombsRuleset();

function setStage() {
  const play = new Play(new Campaign(ruleset));
  const { game } = play;
  const features = [
    ...NINE.map((depth) => ({ kind: 'event', depth, x: STORY_X })),
    { kind: 'boss', depth: 9, x: BOSS_X },
  ];
  createDungeon(game, corridor({ features, doors: NINE.map((depth) => ({ depth, x: 6, secret: true })) }), 1);
  openTown(game, game.parties.spawn({}));
  play.do('recruitParty');
  for (const hero of game.members) {
    Object.assign(hero, { level: 30, hp: 5000, maxHp: 9000 });
    learnSpells(game, hero);
    restoreSlots(game, hero);
  }
  play.enter();
  game.party.gold = 5000;
  return play.campaign.snapshot();
}

const stage = setStage();

/** A rich party of veterans, hurt enough for healing to show. */
export function onStage(seed = 0) {
  const play = new Play(Campaign.resume(ruleset, stage));
  play.game.progress.seed = `${seed}`;
  play.game.world.resource(Random).value = seedFrom(seed);
  return play;
}

function stepOnto(play, x, depth) {
  arrive(play.game, at(x - 1, depth), 'magic');
  play.game.party.facing = FACINGS.indexOf('E');
  play.walk();
}

/** Walks up to a story, and does whatever sets it off. */
export function meet(play, { name, depths: [depth], trigger }) {
  const { game } = play;
  game.dungeon.stories[tileOf(at(STORY_X, depth))] = name;
  stepOnto(play, STORY_X, depth);
  if (trigger.on === 'search') play.do('search');
  if (trigger.on === 'lever') play.do('interact');
  while (trigger.on === 'face' && FACINGS[game.party.facing] !== trigger.facing)
    play.do('turn', { way: 'left' });
}

export function meetBoss(play, { name, boss }) {
  Object.assign(play.game.dungeon, { tale: name, boss });
  stepOnto(play, BOSS_X, 9);
}

/** Makes a branch's choice. Returns the hero on whom it fell, unless chance took it another way. */
export function follow(play, { choice, outcomes }) {
  const { hint = '' } = play.question.options.find(({ label }) => label === choice.label);
  const { members } = play.game;
  const who = members.find(({ name }) => hint.startsWith(`${name}'s`)) ?? members[0];
  const events = play.answer(choice.label);
  const told = play.mode === 'event' ? play.question.text : (only('told', events)[0]?.text ?? '');
  const script = ofType('say', outcomes).map(({ text }) => text.replaceAll('$who', who.name));
  return told === script.join(' ') ? who : undefined;
}

/** Fights on, against monsters that are kept one blow from death. */
export function win(play) {
  for (let round = 0; play.mode === 'battle' && round < 100; round++) {
    for (const monster of play.game.monsters.all()) monster.hp = 1;
    for (const hero of play.game.members) hero.statuses = [];
    play.do('fight');
  }
}

/** Closes what a story has left open. The last option of a chest is to leave it. */
export function moveOn(play) {
  win(play);
  while (play.mode === 'event') play.answer(play.question.options.at(-1).label);
}
