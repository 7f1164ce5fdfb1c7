import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DOUBLE_TAP_MS } from './presses.ts';
import { changeSettings, settings } from './settings.ts';

/** These are all in pixels. */
const KEY_STEP = 24;
/** A press that moves less than this is a click. */
const SLACK = 4;
/** How much a click adds to the usual width. */
const CLICK_STEP = 240;

/** The width under the pointer, which is stored only when the drag ends. */
const dragged = signal<Readonly<Record<string, number>>>({});

/** For the `style` of the grid that holds these panes: `--<pane>-width` for each that has been resized. */
export function widthsOf(panes: readonly string[]): Record<string, string> {
  const widths = { ...settings.value.widths, ...dragged.value };
  return Object.fromEntries(
    panes.flatMap((pane) => (widths[pane] ? [[`--${pane}-width`, `${widths[pane]}px`]] : [])),
  );
}

export interface SplitterProps {
  /** The id of the element that it resizes. The width is stored under this. */
  readonly pane: string;
  readonly label: string;
  readonly least: number;
  /** The ids of the elements that give up the room, and the least width that they are left with together. */
  readonly gives: readonly string[];
  readonly leaves: number;
  /** Whether it is on the pane's left edge, and not its right. */
  readonly isOnLeft?: boolean;
  readonly onResize?: () => void;
}

function widthOf(id: string): number {
  return document.getElementById(id)?.offsetWidth ?? 0;
}

/** A handle that sets a pane's width. A click or Enter widens the pane, or else gives it back its usual width. */
export function Splitter({
  pane,
  label,
  least,
  gives,
  leaves,
  isOnLeft,
  onResize,
}: SplitterProps): JSX.Element {
  const size = useSignal({ now: least, most: least });
  const drag = useRef<{ x: number; width: number; hasMoved: boolean }>(undefined);
  const clickedAt = useRef(-Infinity);
  const outwards = isOnLeft ? -1 : 1;
  const isResized = settings.value.widths?.[pane] !== undefined;
  const most = (): number =>
    Math.max(least, [pane, ...gives].reduce((sum, id) => sum + widthOf(id), 0) - leaves);
  const allowed = (width: number): number => Math.round(Math.max(least, Math.min(most(), width)));

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      size.value = { now: widthOf(pane), most: most() };
    });
    for (const id of [pane, ...gives]) observer.observe(document.getElementById(id) as HTMLElement);
    return () => observer.disconnect();
  }, [pane, ...gives]);

  function store(width?: number): void {
    const { [pane]: _, ...others } = settings.peek().widths ?? {};
    onResize?.();
    changeSettings({ widths: width === undefined ? others : { ...others, [pane]: allowed(width) } });
  }

  const toggle = (): void => store(isResized ? undefined : widthOf(pane) + CLICK_STEP);

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    drag.current = { x: event.clientX, width: widthOf(pane), hasMoved: false };
  }

  function onPointerMove({ clientX }: PointerEvent): void {
    const from = drag.current;
    if (!from) return;
    from.hasMoved ||= Math.abs(clientX - from.x) >= SLACK;
    if (!from.hasMoved) return;
    onResize?.();
    dragged.value = { [pane]: allowed(from.width + (clientX - from.x) * outwards) };
  }

  function onRelease({ type, timeStamp }: PointerEvent): void {
    const from = drag.current;
    drag.current = undefined;
    if (from?.hasMoved) store(dragged.peek()[pane]);
    dragged.value = {};
    if (!from || from.hasMoved || type !== 'pointerup') return;
    // A double click acts once.
    if (timeStamp - clickedAt.current > DOUBLE_TAP_MS) toggle();
    clickedAt.current = timeStamp;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEP * outwards;
    const change = { ArrowLeft: -step, ArrowRight: step, Home: -Infinity, End: Infinity }[event.key];
    if (event.altKey || event.metaKey || (change === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    if (change === undefined) toggle();
    else store(widthOf(pane) + change);
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: an <hr> cannot have the grip that is drawn inside this
    <div
      class={`splitter splitter-${pane}${isOnLeft ? ' splitter-left' : ''}`}
      role="separator"
      tabIndex={0}
      aria-orientation="vertical"
      aria-label={label}
      aria-controls={pane}
      aria-valuemin={least}
      aria-valuemax={size.value.most}
      aria-valuenow={size.value.now}
      aria-valuetext={`${size.value.now} pixels`}
      title={`Drag to resize, or click ${isResized ? 'for the usual width' : 'to widen'}`}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onRelease}
      onPointerCancel={onRelease}
      onKeyDown={onKeyDown}
    />
  );
}
