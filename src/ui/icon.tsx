import type { JSX } from 'preact';

/** Strokes on a 16 × 16 grid. */
const ICONS = {
  play: 'M4.5 2.5v11l9-5.5z',
  pause: 'M4 3h2v10H4zM10 3h2v10h-2z',
  step: 'M3 3.5v9l6.5-4.5zM12.5 3v10',
  skip: 'M1.5 4v8l5-4zM7 4v8l5-4zM14 3.5v9',
  stepBack: 'M13 3.5v9L6.5 8zM3.5 3v10',
  inch: 'M6 3.5L10.5 8 6 12.5',
  inchBack: 'M10 3.5L5.5 8l4.5 4.5',
  over: 'M2.5 9a5.5 5.5 0 0 1 10.7-1.5M13.8 3.8l-.6 3.7-3.7-.6M8 12.5h.1',
  overBack: 'M13.5 9A5.5 5.5 0 0 0 2.8 7.5M2.2 3.8l.6 3.7 3.7-.6M8 12.5h.1',
  out: 'M4 13.5v-5a3 3 0 0 1 3-3h6M10 2.5l3 3-3 3',
  outBack: 'M12 13.5v-5a3 3 0 0 0-3-3H3M6 2.5l-3 3 3 3',
  nextStop: 'M1.5 4v8l5.5-4zM10 8a2.3 2.3 0 1 0 4.6 0A2.3 2.3 0 1 0 10 8',
  lastStop: 'M14.5 4v8L9 8zM1.4 8A2.3 2.3 0 1 0 6 8a2.3 2.3 0 1 0-4.6 0',
  breakpoint: 'M4.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0',
  bug: 'M5 6h6v4.5a3 3 0 0 1-6 0zM6 6V4.5a2 2 0 0 1 4 0V6M2 9h3M11 9h3M2.7 4.7L5 6.5M13.3 4.7L11 6.5M2.7 13.5l2.5-2M13.3 13.5l-2.5-2',
  reset: 'M2.8 6.2A5.5 5.5 0 1 1 2.8 10M2.5 2.3v4h4',
  tick: 'M3 8.5l3.3 3.3L13 4.5',
  close: 'M4 4l8 8M12 4l-8 8',
  open: 'M1.8 13V3h4.4l1.5 2h5.5v2M1.8 13l2-6h11l-2 6z',
  save: 'M2.5 2.5h8.7l2.3 2.3v8.7h-11zM5 2.5v3.3h5V2.5M5 13.5V9h6v4.5',
  download: 'M8 2v8M4.5 7L8 10.5 11.5 7M2.5 13.5h11',
  upload: 'M8 10.5v-8M4.5 5.5L8 2l3.5 3.5M2.5 13.5h11',
  share:
    'M6.7 9.3l2.6-2.6M7.3 4.4l1.3-1.3a3 3 0 0 1 4.3 4.3l-1.3 1.3M8.7 11.6l-1.3 1.3a3 3 0 0 1-4.3-4.3l1.3-1.3',
  copy: 'M5.5 5.5h8v8h-8zM2.5 10.5v-8h8',
  undo: 'M5.5 3l-3 3 3 3M2.5 6h7.3a3.6 3.6 0 0 1 0 7.2H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6.2a3.6 3.6 0 0 0 0 7.2H9',
  walls: 'M2 3h12v10H2zM2 8h12M6 3v5M10 8v5',
  add: 'M8 3v10M3 8h10',
  subtract: 'M3 8h10',
  rename: 'M2.5 13.5l.7-3.2 7.8-7.8 2.5 2.5-7.8 7.8zM9.5 4l2.5 2.5',
  delete: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9',
  options:
    'M2 4.5h6M12 4.5h2M2 11.5h2M8 11.5h6M8 4.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M4 11.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  sound: 'M2 6v4h2.5L8 13V3L4.5 6zM10.5 5.8a3 3 0 0 1 0 4.4M12.5 3.8a6 6 0 0 1 0 8.4',
  mute: 'M2 6v4h2.5L8 13V3L4.5 6zM10.5 6l4 4M14.5 6l-4 4',
  book: 'M8 4C6.5 2.8 4.5 2.5 2 2.8v9.7c2.5-.3 4.5 0 6 1.2 1.5-1.2 3.5-1.5 6-1.2V2.8C11.5 2.5 9.5 2.8 8 4zv9.7',
  scroll: 'M3.5 2h9v12h-9zM6 5.2h4M6 8h4M6 10.8h2.5',
  fullScreen: 'M2 6V2.5h4M10 2.5h4V6M14 10v3.5h-4M6 13.5H2V10',
  keys: 'M1.5 4h13v8h-13zM4.5 6.7h.1M8 6.7h.1M11.4 6.7h.1M5 9.5h6',
} as const;

export type IconName = keyof typeof ICONS;

const FILLED: readonly IconName[] = [
  'play',
  'pause',
  'step',
  'stepBack',
  'skip',
  'nextStop',
  'lastStop',
  'breakpoint',
];

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg
      class="icon"
      viewBox="0 0 16 16"
      aria-hidden="true"
      fill={FILLED.includes(name) ? 'currentColor' : 'none'}
    >
      <path d={ICONS[name]} />
    </svg>
  );
}
