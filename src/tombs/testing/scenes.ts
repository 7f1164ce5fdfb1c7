import { frozen, seedFrom } from '../../engine/index.ts';
import { beginBattle } from '../rules/battle/encounters.ts';
import { Campaign } from '../rules/campaign.ts';
import { openTown } from '../rules/dungeon/trips.ts';
import { newBelonging } from '../rules/heroes/belongings.ts';
import { killHero } from '../rules/heroes/death.ts';
import { questionOf } from '../rules/prompts/prompts.ts';
import { Maps, Random } from '../rules/state/resources.ts';
import { createDungeon } from '../rules/town/new-dungeons.ts';
import { rulesetWith } from './content.ts';
import { corridor } from './corridor.ts';

export const range = (length) => Array.from({ length }, (_, index) => index);
export const only = (type, events) => events.filter((event) => event.type === type);
export const typesOf = (events) => events.map(({ type }) => type);

/** A campaign in a test's hands. Commands go to `sender`, which may be a Session. */
export class Play {
  constructor(campaign, sender = campaign) {
    Object.assign(this, { campaign, sender, game: campaign.game });
  }

  get mode() {
    return this.game.scene.mode;
  }

  get x() {
    return this.game.place.x;
  }

  /** Returns the events, and throws if the command is refused. */
  do(type, fields = {}) {
    const reply = this.sender.send({ type, ...fields });
    if (!reply.ok) throw new Error(`${type} was refused: ${reply.reason}`);
    return reply.events;
  }

  refusal(type, fields = {}) {
    return this.campaign.refusal({ type, ...fields });
  }

  enter() {
    return this.do('enter', { dungeon: this.game.dungeons[0].id });
  }

  /** Steps with no wandering monsters. */
  walk(steps = 1, way = 'forward') {
    return range(steps).flatMap(() => {
      this.game.party.danger = 0;
      return this.do('step', { way });
    });
  }

  get question() {
    return questionOf(this.game, this.game.scene.prompt);
  }

  answer(label) {
    return this.do('answer', { choice: this.question.options.findIndex((each) => each.label === label) });
  }

  /** Starts a battle with groups such as `'rat'` or `['rat', 3]`, and returns the monsters. */
  meet(groups, surprised = null) {
    const bands = groups.map((group) => [group].flat()).map(([monster, count = 1]) => ({ monster, count }));
    beginBattle(this.game, bands, { from: 'wandering' }, surprised);
    return this.game.monsters.all();
  }

  /** Plays a round in which those with no order, by their place in the line, defend. */
  round(orders = {}) {
    this.game.members.forEach(({ id }, place) => {
      const given = { hero: id, order: orders[place] ?? { do: 'defend' } };
      if (orders[place] || !this.refusal('order', given)) this.do('order', given);
    });
    return this.do('fight');
  }

  /** Sends a command until the battle is over, and fights in a round when it is refused. */
  finish(type = 'fight') {
    const events = [];
    for (let round = 0; this.mode === 'battle' && round < 200; round++)
      events.push(...this.do(this.refusal(type) ? 'fight' : type));
    return events;
  }

  grant(hero, item, state = {}) {
    const belonging = { ...newBelonging(this.game, item, true), ...state };
    hero.items.push(belonging);
    return belonging.uid;
  }

  /** Kills heroes, by default all of them. The next command finds the party wiped. */
  slay(heroes = this.game.members) {
    for (const hero of heroes) killHero(this.game, hero, 'to a test');
  }

  wipe() {
    this.slay();
    return this.do('turn', { way: 'left' });
  }

  reloaded(ruleset = this.game.world.ruleset) {
    const saved = JSON.parse(JSON.stringify(this.campaign.snapshot()));
    return new Play(Campaign.resume(ruleset, saved));
  }
}

let founded: unknown;

function foundOnce() {
  const play = new Play(new Campaign(rulesetWith()));
  createDungeon(play.game, corridor(), 1);
  openTown(play.game, play.game.parties.spawn({}));
  play.do('recruitParty');
  for (const hero of play.game.members) Object.assign(hero, { hp: 100, maxHp: 100 });
  return play.campaign.snapshot();
}

/** A ready party with 100 HP each, in a town whose one dungeon is a `corridor`. */
export function inTown({ seed = 0, hardcore = false, content = {}, ...layout } = {}) {
  founded ??= foundOnce();
  const play = new Play(Campaign.resume(rulesetWith(content), founded));
  const { progress, world, dungeons } = play.game;
  Object.assign(progress, { seed: `${seed}`, hardcore });
  world.resource(Random).value = seedFrom(seed);
  world.resource(Maps).value = frozen({ [dungeons[0].id]: corridor(layout) });
  return play;
}

/** The same party on the entrance, facing east. */
export function below(options = {}) {
  const play = inTown(options);
  play.enter();
  return play;
}

/** The first seed's scene in which chance has gone the way that a test needs. */
export function firstThat(attempt) {
  for (const seed of range(200)) {
    const scene = attempt(seed);
    if (scene) return scene;
  }
  throw new Error('It did not happen with any seed.');
}
