import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Arena, COLUMNS, type Point, ROWS, type Side, startOf } from '../../index.ts';
import type { ArenaDraft } from './arena-draft.ts';
import {
  type Ink,
  mirrored,
  type PaintShape,
  painted,
  type Symmetry,
  samePoint,
  starterAt,
  tilesOf,
  turnedFacing,
  withStart,
} from './painting.ts';

export type Tool = 'brush' | PaintShape | Side;

/** A mark that has been begun and not finished. */
interface Stroke {
  readonly tool: Tool;
  readonly ink: Ink;
  readonly from: Point;
  /** Every tile that the cursor has crossed since. */
  readonly trail: readonly Point[];
}

const isSide = (tool: Tool): tool is Side => tool === 'blue' || tool === 'red';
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
    const held = this.tool.value === 'brush' && starterAt(this.draft.arena.value, from);
    this.stroke.value ??= { tool: held || this.tool.value, ink, from, trail: [from] };
  }

  /** Ends the stroke. A shape that was pressed and not dragged waits for a second press, at its other end. */
  release(): void {
    const stroke = this.stroke.value;
    if (!stroke) return;
    if (stroke.tool !== 'brush' && !isSide(stroke.tool) && stroke.trail.length === 1) {
      this.stroke.value = { ...stroke, trail: [stroke.from, stroke.from] };
      return;
    }
    this.draft.draw(this.preview.value);
    this.cancel();
  }

  /** Moves the cursor and paints both tiles, whatever the tool. */
  drag(to: Point): void {
    const from = this.cursor.value;
    this.moveTo(to);
    if (!this.stroke.value) this.draft.draw(this.paint([from, this.cursor.value], this.ink.value));
  }

  cancel(): void {
    this.stroke.value = undefined;
  }

  turn(side: Side): void {
    this.cancel();
    this.draft.draw(this.place(side, startOf(this.draft.arena.value, side), 1));
  }

  private apply({ tool, ink, from, trail }: Stroke): Arena {
    const to = this.cursor.value;
    if (tool === 'brush') return this.paint(trail, ink);
    if (!isSide(tool)) return this.paint(tilesOf(tool, from, to), ink);
    const tapped = trail.length === 1 && starterAt(this.draft.arena.value, to) === tool;
    return this.place(tool, to, tapped ? 1 : 0);
  }

  private paint(tiles: readonly Point[], ink: Ink): Arena {
    return painted(this.draft.arena.value, mirrored(tiles, this.symmetry.value), ink);
  }

  private place(side: Side, { x, y }: Point, quarters: number): Arena {
    const arena = this.draft.arena.value;
    const facing = turnedFacing(startOf(arena, side).facing, quarters);
    return withStart(arena, side, { x, y, facing }, this.symmetry.value);
  }
}
