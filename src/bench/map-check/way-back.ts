// The search for a party that is trapped. Its state is a tile and what it holds: keys, and secret doors come through.
//
// A dungeon has too many sets of holdings to list. But holding more never shuts a way, so a state is safe if it is
// safe with less in hand. That lets the search be small: it first finds the tiles from which a party with nothing
// can walk home, and then follows only parties that leave those tiles. It lets them leave through any door that
// some party could open, holding just that door's key, and tracks exactly what they pick up from there on.
import type { Door } from './dungeon.ts';
import type { Graph, GraphEdge } from './graph.ts';

/** Locks by their names, and secret doors by themselves. */
type Holdings = ReadonlySet<string | Door>;

interface State {
  readonly node: number;
  readonly held: Holdings;
}

/** A tile where a party can be with no way back to the entrance, if there is one. */
export function trappedAt(graph: Graph, entrance: number): number | undefined {
  const home = graph.search([entrance], (move) => canReturnBy(move, new Set()), true);
  const isHome = (node: number): boolean => home[node] >= 0;
  const reached = graph.search([entrance], ({ against }) => !against);

  const departures: State[] = [];
  graph.out.forEach((moves, node) => {
    if (!isHome(node) || reached[node] < 0) return;
    for (const move of moves)
      if (!move.against && !isHome(move.to)) departures.push(after(graph, move, new Set()));
  });

  // Going out, a party may find any secret door; coming back, it may use only those that it has come through.
  for (const state of statesFrom(graph, departures, canUnlock, isHome)) {
    if (isHome(state.node)) continue;
    let escapes = false;
    for (const { node } of statesFrom(graph, [state], canReturnBy, isHome)) {
      escapes = isHome(node);
      if (escapes) break;
    }
    if (!escapes) return state.node;
  }
  return undefined;
}

function canUnlock({ door, against }: GraphEdge, held: Holdings): boolean {
  return !against && (!door?.lock || held.has(door.lock));
}

function canReturnBy(move: GraphEdge, held: Holdings): boolean {
  return canUnlock(move, held) && (!move.door?.secret || held.has(move.door));
}

function after(graph: Graph, { to, door }: GraphEdge, held: Holdings): State {
  const gained = [door?.lock, door?.secret && door, graph.features[to]?.opens].flatMap(
    (thing) => thing ?? [],
  );
  return { node: to, held: gained.length > 0 ? new Set([...held, ...gained]) : held };
}

/** Each state that these lead to, once. */
function* statesFrom(
  graph: Graph,
  starts: readonly State[],
  allows: (move: GraphEdge, held: Holdings) => boolean,
  stopsAt: (node: number) => boolean,
): Generator<State> {
  const seen = new Map<number, Holdings[]>();
  const queue = [...starts];
  for (const state of queue) {
    const { node, held } = state;
    const before = seen.get(node) ?? [];
    if (before.some((other) => other.size === held.size && [...other].every((thing) => held.has(thing))))
      continue;
    seen.set(node, [...before, held]);
    yield state;
    if (stopsAt(node)) continue;
    for (const move of graph.out[node]) if (allows(move, held)) queue.push(after(graph, move, held));
  }
}
