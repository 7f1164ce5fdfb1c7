import * as v from 'valibot';
import { Body, DIRECTIONS, turned } from '../../../grid/index.ts';
import type { SeenFace } from '../definitions/appearance.ts';
import { chartSurroundings, uncover } from '../dungeon/automap.ts';
import { doorAt, isPassable, seenFace } from '../dungeon/passages.ts';
import { routeTo, routeToUnexplored } from '../dungeon/travel.ts';
import { openTown } from '../dungeon/trips.ts';
import { beside, DEPTHS, directionTo, faceAt, type Place, SIZE, tileOf } from '../maps/maps.ts';
import { hasTile } from '../maps/tile-sets.ts';
import { tellStory } from '../prompts/stories.ts';
import { command, demand, isWithin, tidyText } from '../state/command.ts';
import type { Game } from '../state/game.ts';
import { count, NoteSchema } from '../state/schemas.ts';
import { interactionsOf } from './interactions.ts';

export const MAX_NOTE_LENGTH = 80;
const MAX_NOTES = 500;

const QUARTERS = { forward: 0, right: 1, back: 2, left: -1 } as const;
const way = v.picklist(['forward', 'right', 'back', 'left']);
const place = {
  depth: v.pipe(count, v.minValue(1), v.maxValue(DEPTHS)),
  x: v.pipe(count, v.maxValue(SIZE - 1)),
  y: v.pipe(count, v.maxValue(SIZE - 1)),
};

function obstacle(game: Game, face: SeenFace, direction: number): string {
  if (face === 'wall') return 'A wall is in the way.';
  if (face === 'barred') return 'This door opens only from the other side.';
  const lock = doorAt(game.level, game.place, direction)?.lock;
  const opener = game
    .mapOf(game.party.dungeon)
    .levels.flatMap(({ features }) => features)
    .find((each) => 'opens' in each && each.opens === lock);
  return opener?.kind === 'key'
    ? `This door is locked. It takes the ${opener.name}.`
    : 'This door is held shut. There must be a lever.';
}

function walk(game: Game, direction: number, facing: number): void {
  const { heading, spin } = game.world.store(Body);
  const { entity } = game.party;
  heading[entity] = direction;
  spin[entity] = ((facing - game.party.facing + 5) % 4) - 1;
  game.run('step');
}

/** Stepping into a door opens it. */
export const step = command(['exploring'], { way }, (game, given) => {
  const { facing } = game.party;
  const direction = turned(facing, QUARTERS[given.way]);
  const face = seenFace(game.dungeon, game.level, game.place, direction);
  if (!isPassable(face)) demand(false, obstacle(game, face, direction));
  return () => walk(game, direction, facing);
});

/** Turning takes no time: nothing else moves, and danger does not grow. */
export const turn = command(
  ['exploring'],
  { way: v.picklist(['right', 'back', 'left']) },
  (game, given) => () => {
    game.world.store(Body).spin[game.party.entity] = QUARTERS[given.way];
    game.party.looking = 0;
    game.run('pivot');
    // A mod's system may have ended the trip or begun a battle.
    if (game.party.dungeon === 0) return;
    chartSurroundings(game);
    game.emit({ type: 'stepped', to: game.place, direction: game.party.facing });
    if (!game.battle) tellStory(game, game.party.tile, 'face');
  },
);

/** Finds whatever is hidden on this tile and its open neighbours. It takes as long as a step. */
export const search = command(['exploring'], {}, (game) => () => {
  const { level, place: here } = game;
  const near = [
    here,
    ...DIRECTIONS.filter((each) => faceAt(level, here, each) === 'open').map((each) => beside(here, each)),
  ];
  const found = uncover(game, near);
  if (near.some((each) => tellStory(game, tileOf(each), 'search'))) return;
  if (!found) game.emit({ type: 'found', what: 'nothing' });
  game.run('step');
});

export const interact = command(['exploring'], { choice: v.optional(count, 0) }, (game, { choice }) => {
  const interaction = interactionsOf(game).at(choice);
  demand(interaction, 'There is nothing to do here.');
  demand(!interaction.refusal, interaction.refusal ?? '');
  return interaction.run;
});

/** Takes the stairs or the elevator, or a step, facing the way that it goes. */
function goTowards(game: Game, next: Place): void {
  const direction = next.depth === game.place.depth ? directionTo(game.place, next) : undefined;
  if (direction !== undefined) walk(game, direction, direction);
  else
    interactionsOf(game)
      .find(({ to }) => to?.depth === next.depth)
      ?.run();
}

const NO_TRAVEL = 'There is no travel by map in hardcore.';

/** One step of the way to a tile on the map, on any level. The screen sends it again until something happens. */
export const travel = command(['exploring'], place, (game, goal) => {
  demand(!game.progress.hardcore, NO_TRAVEL);
  demand(hasTile(game.dungeon.seen[goal.depth - 1], goal), 'Choose a known tile.');
  const route = routeTo(game, (waypoint) => tileOf(waypoint) === tileOf(goal));
  demand(route, 'No safe way there is known.');
  demand(route.length > 0, 'The party is there already.');
  return () => goTowards(game, route[0]);
});

/** One step towards the nearest part of this level that is not yet mapped, or thing that is not yet visited. */
export const explore = command(['exploring'], {}, (game) => {
  demand(!game.progress.hardcore, NO_TRAVEL);
  const route = routeToUnexplored(game);
  demand(route, 'There is nothing more to explore from here.');
  return () => goTowards(game, route[0]);
});

export const openMap = command(['exploring', 'camp'], {}, (game) => {
  const { party, progress } = game;
  demand(!party.looking, 'The map is open.');
  demand(!progress.hardcore || party.charges > 0, 'The map has no charge left. It is refilled in town.');
  return () => Object.assign(party, { looking: 1, charges: party.charges - Number(progress.hardcore) });
});

export const closeMap = command(
  ['exploring', 'camp'],
  {},
  (game) => () => Object.assign(game.party, { looking: 0 }),
);

/** With no note, it rubs one out. */
export const annotate = command(
  ['exploring', 'camp'],
  { ...place, note: v.nullable(NoteSchema) },
  (game, { note, ...at }) => {
    const { notes, seen } = game.dungeon;
    const tile = tileOf(at);
    demand(game.party.looking, 'Open the map first.');
    demand(hasTile(seen[at.depth - 1], at), 'That tile is not on the map.');
    if (!note) return () => delete notes[tile];
    demand(isWithin(note.text, MAX_NOTE_LENGTH), `A note may have ${MAX_NOTE_LENGTH} characters at most.`);
    demand(
      tile in notes || Object.keys(notes).length < MAX_NOTES,
      `A dungeon's map holds ${MAX_NOTES} notes at most.`,
    );
    return () => Object.assign(notes, { [tile]: { icon: note.icon, text: tidyText(note.text) } });
  },
);

export const makeCamp = command(
  ['exploring'],
  {},
  (game) => () => Object.assign(game, { scene: { mode: 'camp' } }),
);

export const breakCamp = command(
  ['camp'],
  {},
  (game) => () => Object.assign(game, { scene: { mode: 'exploring' } }),
);

/** The party stays below, with its purse, and play goes on in town with a new one. */
export const leaveCamped = command(['camp'], {}, (game) => () => {
  game.party.looking = 0;
  openTown(game, game.parties.spawn({}));
  game.emit({ type: 'returned' });
});
