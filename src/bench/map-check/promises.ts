// What is true of every dungeon. Shortcuts are taken to stay one-way, which only makes the promises harder to keep.
import { type Dungeon, waysOut, where } from './dungeon.ts';
import { Graph, type GraphEdge } from './graph.ts';
import { trappedAt } from './way-back.ts';

const LEAST_STEPS = 40;

export function* checkPromises(dungeon: Dungeon, leastSteps = LEAST_STEPS): Generator<string> {
  const graph = new Graph(dungeon);
  const name = (node: number): string => where(graph.places[node]);
  const [entrance] = graph.nodesWith(({ kind }) => kind === 'entrance');
  const [boss] = graph.nodesWith(({ kind }) => kind === 'boss');

  // On foot: chutes and teleporters are no help here.
  const onFoot = explore(graph, entrance, (move) => !move.door?.secret && !graph.throwsOff(move.from));
  if (onFoot[boss] < 0) yield 'the boss cannot be reached on foot without a secret door';

  const anyhow = explore(graph, entrance, () => true);
  const lost = graph.places.findIndex(
    ({ depth, x, y }, node) => anyhow[node] < 0 && waysOut(dungeon.levels[depth - 1].tiles[y][x]) > 0,
  );
  if (lost >= 0) yield `${name(lost)} cannot be reached`;

  // A key is before its lock if it can be had while that lock stays shut. The search opens none without its key.
  const locks = dungeon.levels.flatMap(({ doors }) => doors.flatMap(({ lock }) => lock ?? []));
  for (const lock of locks) {
    const keys = graph.nodesWith(({ opens }) => opens === lock);
    if (!keys.some((node) => onFoot[node] >= 0)) yield `the key to ${lock} does not lie before its lock`;
  }

  const trap = trappedAt(graph, entrance);
  if (trap !== undefined) yield `there may be no way back from ${name(trap)}`;

  const peaceful = explore(
    graph,
    entrance,
    ({ from }) => !['lair', 'boss'].includes(graph.features[from]?.kind ?? ''),
  );
  const guarded = anyhow.findIndex((moves, node) => moves >= 0 && peaceful[node] < 0);
  if (guarded >= 0) yield `${name(guarded)} can be reached only through a lair or the boss`;

  for (const { depth } of dungeon.levels) {
    const stairs = (change: number): number[] =>
      graph.nodesWith(
        ({ kind, to }, place) =>
          kind === 'stairs' && place.depth === depth && to?.[0].depth === depth + change,
      );
    // Every door is passed, either way, and a detour through another level counts too.
    const moves = graph.search(depth === 1 ? [entrance] : stairs(-1), () => true);
    for (const goal of depth === dungeon.levels.length ? [boss] : stairs(1)) {
      if (moves[goal] >= 0 && moves[goal] < leastSteps)
        yield `${name(goal)} is only ${moves[goal]} steps from the way in`;
    }
  }
}

/** Goes everywhere that it can, picks up the keys there, and goes again until it finds no more. */
function explore(graph: Graph, entrance: number, allows: (move: GraphEdge) => boolean): Int32Array {
  const keys = graph.nodesWith(({ opens }) => opens !== undefined);
  let held = new Set<string | undefined>();
  for (;;) {
    const moves = graph.search(
      [entrance],
      (move) => !move.against && (!move.door?.lock || held.has(move.door.lock)) && allows(move),
    );
    const found = new Set(keys.filter((node) => moves[node] >= 0).map((node) => graph.features[node]?.opens));
    if (found.size === held.size) return moves;
    held = found;
  }
}
