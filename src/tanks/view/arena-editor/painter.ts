import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Arena, COLUMNS, type Point, ROWS, type Side } from '../../index.ts';
import type { ArenaDraft } from './arena-draft.ts';
import {
  type Ink,
  mirrored,
  type PaintShape,
  painted,
  type Symmetry,
  samePoint,
  tilesOf,
  turnedFacing,
} from './painting.ts';
import {
  poseOf,
  type StartId,
  type StartKind,
  startAt,
  withStartAdded,
  withStartMoved,
  withStartRemoved,
} from './start-editing.ts';

export type Tool = 'brush' | PaintShape | Side | StartKind;

/** A mark that has been begun and not finished. */
interface Stroke {
  readonly tool: Tool;
  readonly ink: Ink;
  readonly from: Point;
  /** The start that it moves, if it moves one. */
  readonly held?: StartId;
  /** Every tile that the cursor has crossed since. */
  readonly trail: readonly Point[];
}

const isShape = (tool: Tool): tool is PaintShape => tool === 'line' || tool === 'box' || tool === 'block';
export const isStartKind = (tool: Tool): tool is StartKind => tool === 'pairs' || tool === 'spawns';
const clamp = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));

/** Turns presses and moves into changes to the draft, the same for a mouse, a finger and the keys. */
export class Painter {
  readonly tool = signal<Tool>('brush');
  readonly ink = signal<Ink>('wall');
  readonly symmetry = signal<Symmetry>('none');
  readonly cursor = signal<Point>({ x: COLUMNS / 2, y: ROWS / 2 });
  readonly stroke = signal<Stroke | undefined>(undefined);
  /** The arena as it would be if the stroke ended now. */
  readonly preview: ReadonlySignal<Arena>;

  constructor(readonly draft: ArenaDraft) {
    this.preview = computed(() => (this.stroke.value ? this.apply(this.stroke.value) : draft.arena.value));
  }

  choose(tool: Tool): void {
    this.cancel();
    this.tool.value = tool;
    if (isStartKind(tool)) this.ink.value = 'wall';
  }

  moveTo({ x, y }: Point): void {
    const [from, to] = [this.cursor.value, { x: clamp(x, COLUMNS), y: clamp(y, ROWS) }];
    if (samePoint(from, to)) return;
    this.cursor.value = to;
    const stroke = this.stroke.value;
    // A fast pointer skips tiles between one event and the next.
    if (stroke) this.stroke.value = { ...stroke, trail: [...stroke.trail, ...tilesOf('line', from, to)] };
  }

  /** Begins a stroke at the cursor, unless a shape is waiting for its other end. The brush picks up a tank. */
  press(ink: Ink = this.ink.value): void {
    const from = this.cursor.value;
    this.stroke.value ??= { tool: this.tool.value, ink, from, held: this.startUnderTool(), trail: [from] };
  }

  /** Ends the stroke. A shape that was pressed and not dragged waits for a second press, at its other end. */
  release(): void {
    const stroke = this.stroke.value;
    if (!stroke) return;
    if (isShape(stroke.tool) && stroke.trail.length === 1) {
      this.stroke.value = { ...stroke, trail: [stroke.from, stroke.from] };
      return;
    }
    this.draft.draw(this.preview.value);
    this.cancel();
  }

  /** Moves the cursor and paints both tiles. The tools for pairs and spawns pick up a start, until the next press. */
  drag(to: Point): void {
    const [from, paints] = [this.cursor.value, !isStartKind(this.tool.value)];
    if (!paints && this.startUnderTool()) this.press('wall');
    this.moveTo(to);
    if (paints && !this.stroke.value) this.draft.draw(this.paint([from, this.cursor.value], this.ink.value));
  }

  cancel(): void {
    this.stroke.value = undefined;
  }

  turn(side: Side): void {
    this.cancel();
    const id = { pair: 0, side };
    this.draft.draw(this.place(id, poseOf(this.draft.arena.value, id), 1));
  }

  private startUnderTool(): StartId | undefined {
    const [tool, arena, at] = [this.tool.value, this.draft.arena.value, this.cursor.value];
    if (tool === 'blue' || tool === 'red') return { pair: 0, side: tool };
    if (isStartKind(tool)) return startAt(arena, tool, at);
    return tool === 'brush' ? startAt({ ...arena, pairs: undefined }, 'pairs', at) : undefined;
  }

  private apply({ tool, ink, from, held, trail }: Stroke): Arena {
    const [to, arena, symmetry] = [this.cursor.value, this.draft.arena.value, this.symmetry.value];
    if (isStartKind(tool) && ink === 'floor') return held ? withStartRemoved(arena, held, symmetry) : arena;
    if (held) return this.place(held, to, trail.length === 1 && samePoint(poseOf(arena, held), to) ? 1 : 0);
    if (!isStartKind(tool)) return this.paint(isShape(tool) ? tilesOf(tool, from, to) : trail, ink);
    const facing = to.x < COLUMNS / 2 ? 'E' : 'W';
    return startAt(arena, tool, to) ? arena : withStartAdded(arena, tool, { ...to, facing }, symmetry);
  }

  private paint(tiles: readonly Point[], ink: Ink): Arena {
    return painted(this.draft.arena.value, mirrored(tiles, this.symmetry.value), ink);
  }

  private place(id: StartId, { x, y }: Point, quarters: number): Arena {
    const arena = this.draft.arena.value;
    const facing = turnedFacing(poseOf(arena, id).facing, quarters);
    return withStartMoved(arena, id, { x, y, facing }, this.symmetry.value);
  }
}
