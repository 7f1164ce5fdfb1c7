import { batch, signal } from '@preact/signals';
import { playSound, type Sound, tell } from '../../../../ui/index.ts';
import type { Stage } from '../../../../ui/stage/index.ts';
import { type Game, type Hero, questsDone, type TombsCommand, type TombsEvent } from '../../../rules/view.ts';
import { addedPropsHere, extensions } from '../../extending/installed.ts';
import { narrate } from '../../narration.ts';
import type { DungeonScene, MonsterGroupView } from '../../scene/index.ts';
import type { Session } from '../../session.ts';
import { questTitle } from '../../wording.ts';
import { type MonsterReport, reportsAfter, reportsOf } from '../battle/monster-reports.ts';
import type { LogLine } from '../log/log-entries.ts';
import { type Banner, lootBanner, returnText } from './banners.ts';
import { cueOf } from './cues.ts';
import { monstersAfter, monstersOf, nextLevelsOf, sceneryOf, visibleSceneryOf } from './scenery.ts';
import { combatSpeed, TIME_FACTORS } from './speed.ts';

const LOG_LINES = 200;
const SHOWN_BLOW_BY_BLOW = ['roundBegan', 'battleBegan', 'battleEnded', 'wiped'];

export interface ShownHero {
  hp: number;
  life: Hero['life'];
  statuses: Hero['statuses'];
  readonly hero: Hero;
}

export type Wipe = TombsEvent & { type: 'wiped'; fallen: readonly Hero[] };

function greetingsAfter(game: Game, events: readonly TombsEvent[]): TombsEvent[] {
  if (game.scene.mode !== 'exploring' || !events.some(({ type }) => type === 'stepped')) return [];
  return addedPropsHere(game).flatMap(({ greeting }) => (greeting ? { type: 'told', text: greeting } : []));
}

/**
 * Shows what commands did. The rules finish a round at once; this plays it blow by blow,
 * and then draws from the game's state again, so that it can never fall out of step.
 */
export class EventPlayer {
  readonly log = signal<readonly LogLine[]>([]);
  /** The party as it was at the blow being shown. It is missing whenever the screen has caught up. */
  readonly playing = signal<readonly ShownHero[] | undefined>(undefined);
  readonly reports = signal<readonly MonsterReport[]>([]);
  readonly banner = signal<Banner | undefined>(undefined);
  /** While the party hurries over known ground, the scene is left as it was. */
  readonly isHurrying = signal(false);
  readonly wipe = signal<Wipe | undefined>(undefined);
  /** The dungeon and the gold before the round being shown, so that the screen does not reveal its result. */
  before = { dungeon: 0, gold: 0 };
  private party: ShownHero[] = [];
  private carried: readonly Hero[] = [];
  private groups: readonly MonsterGroupView[] = [];
  private queue: TombsEvent[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private serial = 0;
  /** The quests that were done at the last look. */
  private done: number[] = [];
  private afterwards: (() => void)[] = [];
  private withdrawNotice?: () => void;

  constructor(
    readonly session: Session,
    readonly scene: DungeonScene,
    readonly stage: Stage,
  ) {}

  /** Returns the function that stops it. */
  start(): () => void {
    this.done = questsDone(this.session.campaign.game).map(({ id }) => id);
    this.catchUp();
    if (this.before.dungeon !== 0) this.logEvent({ type: 'told', text: 'You take up where you left off.' });
    const stop = this.session.listen((events, command) => this.onEvents(events, command));
    return () => {
      stop();
      this.skip();
      this.scene.preloader.expect([]);
    };
  }

  /** Sends a command, and says why if the party bumps into something. */
  move(command: TombsCommand): void {
    const reply = this.session.send(command);
    if (reply.ok) return;
    this.scene.bump();
    this.stage.wake();
    this.logText(reply.reason);
  }

  /** Shows a banner over the view, and adds its text to the log. */
  announce(banner: Banner): void {
    this.banner.value = banner;
    this.logText(banner.text);
  }

  /** Sends a command, and tells what it did by a summary alone. */
  summarise(command: TombsCommand, summary: (game: Game, events: readonly TombsEvent[]) => Banner): void {
    const before = this.log.peek();
    batch(() => {
      const reply = this.session.send(command);
      if (!reply.ok) return;
      this.log.value = before;
      this.announce(summary(this.session.campaign.game, reply.events));
    });
  }

  hurry(now: boolean): void {
    if (this.isHurrying.peek() === now) return;
    this.isHurrying.value = now;
    if (!now && !this.playing.peek()) this.catchUp();
  }

  /** Calls back when the screen has caught up with the game, which may be at once. */
  onceShown(callback: () => void): void {
    if (this.playing.peek()) this.afterwards.push(callback);
    else callback();
  }

  /** Finishes at once whatever is being shown. */
  skip(): void {
    clearTimeout(this.timer);
    batch(() => {
      for (const event of this.queue.splice(0)) this.logEvent(event);
      this.catchUp();
    });
  }

  /** Adds a line to the log, unless it has just been said. */
  private logText(text: string): void {
    const last = this.log.peek().at(-1)?.event;
    if (!last || narrate(this.session.campaign.game, last) !== text) this.logEvent({ type: 'told', text });
  }

  private onEvents(events: readonly TombsEvent[], command: TombsCommand): void {
    clearTimeout(this.timer);
    const { game } = this.session.campaign;
    const types = events.map(({ type }) => type);
    const paced = types.some((type) => SHOWN_BLOW_BY_BLOW.includes(type));
    if (types.length > 0 || game.scene.mode !== 'battle') this.banner.value = undefined;
    if (types.includes('leftTown')) {
      this.log.value = [];
      this.withdrawNotice?.();
    }
    // The step into a battle comes before its blows. Any other is shown by `catchUp`, at once.
    if (paced && game.party.dungeon !== 0) this.scene.show(sceneryOf(game));
    if (types.includes('returned') && !types.includes('wiped') && game.members.length > 0) {
      const news = returnText(
        this.party.map(({ hero }) => hero),
        this.carried,
      );
      if (news) this.withdrawNotice = tell(news);
    }
    this.queue.push(...events, ...greetingsAfter(game, events), ...this.questNews(game));
    this.playOn(paced);
    // The town has no log. A mod's building shows what its own offers say.
    if (game.scene.mode === 'town' && command.type !== 'patronise') {
      const inTown = events.slice(types.indexOf('returned') + 1);
      for (const event of inTown) if (event.type === 'told') this.onceShown(() => tell(event.text));
    }
    const loot = lootBanner(game, events);
    if (loot) this.onceShown(() => Object.assign(this.banner, { value: loot }));
  }

  /** Hunt and mapping quests have no event of their own, so their completion is logged here. */
  private questNews(game: Game): TombsEvent[] {
    const done = questsDone(game);
    const fresh = done.filter(({ id }) => !this.done.includes(id));
    this.done = done.map(({ id }) => id);
    return fresh.map((quest) => ({
      type: 'told',
      text: `Quest done: ${questTitle(game, quest)}. The tavern will pay.`,
    }));
  }

  private playOn(paced: boolean): void {
    const { game } = this.session.campaign;
    const timeFactor = paced ? TIME_FACTORS[combatSpeed()] : 0;
    // Of blows that are shown all at once, only the last is heard.
    let heard: Sound | undefined;
    for (let event = this.queue.shift(); event; event = this.queue.shift()) {
      const { effects = [], sound, lasts } = cueOf(event, game);
      this.logEvent(event);
      for (const effect of effects) this.scene.play(effect);
      heard = sound ?? heard;
      this.follow(event);
      if (timeFactor === 0 || !lasts) continue;
      if (heard) void playSound(heard);
      this.playing.value = this.party.map((shown) => ({ ...shown }));
      this.stage.wake();
      this.timer = setTimeout(() => this.playOn(true), lasts * timeFactor);
      return;
    }
    if (heard && !this.isHurrying.peek()) void playSound(heard);
    this.catchUp(extensions().some(({ coversView }) => coversView?.(game)));
  }

  /** Keeps the party cards and the monsters in step with the blow being shown. */
  private follow(event: TombsEvent): void {
    const target = 'target' in event ? event.target.id : undefined;
    const shown = this.party.find(({ hero }) => hero.id === target);
    if (shown && 'hp' in event) shown.hp = event.hp;
    if (shown && event.type === 'died') Object.assign(shown, { hp: 0, life: 'dead' });
    if (shown && event.type === 'afflicted') shown.statuses = [...shown.statuses, event.status];

    const { game } = this.session.campaign;
    this.reports.value =
      event.type === 'battleBegan' ? reportsOf(game) : reportsAfter(this.reports.peek(), event);
    const gone = event.type === 'fled' ? event.by.id : event.type === 'died' && target;
    if (event.type === 'battleBegan') {
      // A friendly band that is attacked fades first. Swapped at once for its real monsters, it would seem to die.
      this.showMonsters([]);
      this.showMonsters(monstersOf(game));
    } else if (event.type === 'joined' || event.type === 'transformed')
      this.showMonsters(monstersAfter(this.groups, event, monstersOf(game)));
    else if (gone)
      this.showMonsters(
        this.groups.map((group) => ({ ...group, monsters: group.monsters.filter(({ id }) => id !== gone) })),
      );
  }

  private showMonsters(groups: readonly MonsterGroupView[]): void {
    this.groups = groups.filter(({ monsters }) => monsters.length > 0);
    this.scene.showMonsters(this.groups);
  }

  private logEvent(event: TombsEvent): void {
    if (event.type === 'wiped') this.wipe.value = { ...event, fallen: this.party.map(({ hero }) => hero) };
    if (narrate(this.session.campaign.game, event) === undefined) return;
    this.log.value = [...this.log.value, { serial: this.serial++, event }].slice(-LOG_LINES);
  }

  private catchUp(isCovered: boolean = false): void {
    const { game } = this.session.campaign;
    this.party = game.members.map((hero) => ({
      hero,
      hp: hero.hp,
      life: hero.life,
      statuses: [...hero.statuses],
    }));
    this.carried = game.heroesOf(game.party.carried);
    this.before = { dungeon: game.party.dungeon, gold: game.party.gold };
    this.playing.value = undefined;
    this.reports.value = reportsOf(game);
    if (!this.isHurrying.peek() && !isCovered) {
      if (game.party.dungeon !== 0) this.scene.show(visibleSceneryOf(game));
      this.showMonsters(monstersOf(game));
      this.scene.preloader.expect(nextLevelsOf(game));
      this.stage.wake();
    }
    for (const callback of this.afterwards.splice(0)) callback();
  }
}
