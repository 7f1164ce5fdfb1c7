import {
  type Reply,
  type Ruleset,
  restoreSnapshot,
  type Snapshot,
  SnapshotError,
  takeSnapshot,
  World,
} from '../../engine/index.ts';
import type { TombsCommand } from './commands.ts';
import { UnknownLoreError } from './lore/lore.ts';
import type { TombsEvent } from './state/events.ts';
import { type Game, gameOf } from './state/game.ts';

/** One game of the Tombs, played through its world's commands. */
export class Campaign {
  /** For reading. Only `send` may change it. */
  readonly game: Game;

  constructor(ruleset: Ruleset) {
    this.game = new World(ruleset).shared(gameOf);
  }

  /** Throws a `SnapshotError` if the snapshot does not hold a game that can be played. */
  static resume(ruleset: Ruleset, snapshot: unknown): Campaign {
    const campaign = new Campaign(ruleset);
    restoreSnapshot(campaign.game.world, snapshot);
    try {
      checkReferences(campaign.game);
    } catch (error) {
      if (error instanceof UnknownLoreError)
        throw new SnapshotError(`The save needs content that is not loaded: ${error.message}`);
      throw error;
    }
    return campaign;
  }

  send(command: TombsCommand): Reply<TombsEvent> {
    return this.game.world.dispatch(command) as Reply<TombsEvent>;
  }

  refusal(command: TombsCommand): string | undefined {
    return this.game.world.refusal(command);
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.game.world);
  }
}

function checkReferences(game: Game): void {
  const { lore, town, dungeons, scene } = game;
  const [heroes, parties, remains] = [game.heroes.all(), game.parties.all(), game.remains.all()];
  const isDungeon = (id: number): boolean => dungeons.some((dungeon) => dungeon.id === id);
  const listed = [
    ...parties.flatMap(({ members, carried }) => [...members, ...carried]),
    ...remains.flatMap(({ bodies }) => bodies),
  ];
  const whole =
    game.parties.byId(game.saga.party) !== undefined &&
    (game.party.dungeon === 0) === (game.scene.mode === 'town') &&
    dungeons.every(({ id }) => game.mapOf(id)) &&
    [...parties, ...remains, ...town.quests].every(({ dungeon }) => dungeon === 0 || isDungeon(dungeon)) &&
    game.heroesOf([...new Set(listed)]).length === listed.length;
  if (!whole) throw new SnapshotError('The saved world is damaged: its parts do not fit together.');

  for (const { race, calling } of [...heroes, ...town.hall])
    void [lore.races.get(race), lore.callings.get(calling)];
  for (const spell of heroes.flatMap(({ spells }) => spells)) lore.spells.get(spell);
  for (const { item } of [
    ...[...heroes, ...remains].flatMap(({ items }) => items),
    ...town.bankItems,
    ...town.templeItems,
  ])
    lore.items.get(item);
  for (const { kind } of [...game.monsters.all(), ...game.patrols.all()]) lore.monsters.get(kind);
  const met = scene.mode === 'event' && scene.prompt.kind === 'parley' ? scene.prompt.bands : [];
  for (const { monster } of [...met, ...town.quests]) if (monster !== undefined) lore.monsters.get(monster);
  for (const { boss, guardians = {}, tale } of dungeons) {
    for (const keeper of [boss, ...Object.values(guardians)]) lore.monsters.get(keeper);
    if (tale !== undefined) lore.tales.get(tale);
  }
  for (const story of dungeons.flatMap(({ stories }) => Object.values(stories))) lore.stories.get(story);
}
