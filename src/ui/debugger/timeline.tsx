import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

/** Marks that would be closer than this share of the width are drawn as one. */
const COLUMNS = 240;
/** How far from a mark a click may land, in pixels. */
const REACH = 9;

export interface Lane<K> {
  /** A class, for its colour. */
  readonly name: string;
  has(turn: number, kind: K): boolean;
}

export interface TimelineMark<K> {
  readonly lane: number;
  readonly kind: K;
  readonly turn: number;
}

export interface TimelineProps<K> {
  readonly turn: number;
  readonly length: number;
  /** What a screen reader says of the place, where that is not counted in turns. */
  readonly valueText?: string;
  /** One above the track, and one below. The marks are looked for again when this is another array. */
  readonly lanes: readonly Lane<K>[];
  /** The kinds of mark, in rising order of importance. Each is a class too. */
  readonly kinds: readonly K[];
  readonly describe: (mark: TimelineMark<K>) => string;
  readonly onSeek: (turn: number) => void;
  readonly onMark: (mark: TimelineMark<K>) => void;
}

function marksOf<K>({ lanes, kinds, length }: TimelineProps<K>): TimelineMark<K>[] {
  const width = Math.ceil(length / COLUMNS);
  const marks: TimelineMark<K>[] = [];
  lanes.forEach(({ has }, lane) => {
    for (const kind of kinds) {
      for (let turn = 1; turn <= length; turn++) {
        if (!has(turn, kind)) continue;
        marks.push({ lane, kind, turn });
        turn = Math.ceil(turn / width) * width;
      }
    }
  });
  return marks;
}

/** A slider over the turns of a run, with marks to click. Page Up and Page Down go from mark to mark. */
export function Timeline<K extends string>(props: TimelineProps<K>): JSX.Element {
  const { turn, length, lanes, kinds, describe, onSeek, onMark } = props;
  const marks = useMemo(() => marksOf(props), [lanes, length]);
  const drawings = useMemo(() => lanes.map((_, lane) => drawLane(marks, lane, props)), [marks]);

  function aim(
    { currentTarget, clientX }: MouseEvent,
    lane: number,
  ): { turn: number; mark?: TimelineMark<K> } {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const at = ((clientX - left) / width) * length;
    const pixelsTo = (mark: TimelineMark<K>): number => (Math.abs(mark.turn - at) / length) * width;
    // A click near a hit and an error more likely means the hit.
    const cost = (mark: TimelineMark<K>): number => pixelsTo(mark) - kinds.indexOf(mark.kind) * 3;
    const near = marks.filter((mark) => mark.lane === lane && pixelsTo(mark) <= REACH);
    return { turn: Math.round(at), mark: near.sort((a, b) => cost(a) - cost(b)).at(0) };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const way = { PageUp: 1, PageDown: -1, Enter: 0 }[event.key];
    if (way === undefined) return;
    event.preventDefault();
    for (let at = turn + way; at >= 0 && at <= length; at += way) {
      const mark = markAt(at, props);
      if (mark && way === 0) onMark(mark);
      else if (mark) onSeek(at);
      if (mark || way === 0) break;
    }
  }

  return (
    <div class="timeline" style={{ '--played': turn / Math.max(1, length) }}>
      <input
        type="range"
        min={0}
        max={length}
        value={turn}
        aria-label="Timeline"
        aria-valuetext={props.valueText ?? `Turn ${turn} of ${length}`}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        onKeyDown={onKeyDown}
      />
      {lanes.map(({ name }, lane) => (
        <div
          key={name}
          class={`timeline-lane ${name}`}
          aria-hidden="true"
          onMouseMove={(event) => {
            const { mark } = aim(event, lane);
            event.currentTarget.title = mark ? describe(mark) : '';
          }}
          onClick={(event) => {
            const aimed = aim(event, lane);
            if (aimed.mark) onMark(aimed.mark);
            else onSeek(aimed.turn);
          }}
        >
          {drawings[lane]}
        </div>
      ))}
    </div>
  );
}

/** The most important mark of a turn. */
function markAt<K>(turn: number, { lanes, kinds }: TimelineProps<K>): TimelineMark<K> | undefined {
  return kinds
    .flatMap((kind) => lanes.flatMap(({ has }, lane) => (has(turn, kind) ? { lane, kind, turn } : [])))
    .at(-1);
}

/** Each mark is a short stroke, to which the stylesheet gives its shape, so a kind is one element. */
function drawLane<K extends string>(
  marks: readonly TimelineMark<K>[],
  lane: number,
  { kinds, length }: TimelineProps<K>,
): JSX.Element {
  const pathOf = (kind: string): string =>
    marks
      .filter((mark) => mark.lane === lane && mark.kind === kind)
      .map(({ turn }) => `M${turn} 0v1`)
      .join('');
  return (
    <>
      {kinds.map((kind) => (
        <svg
          key={kind}
          class={`mark-${kind}`}
          viewBox={`0 0 ${length} 1`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path d={pathOf(kind)} />
        </svg>
      ))}
    </>
  );
}
