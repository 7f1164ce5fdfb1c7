import type { StatusKind } from '../rules/definitions/statuses.ts';

export const BUILT_IN_STATUSES: readonly StatusKind[] = [
  {
    name: 'asleep',
    noun: 'sleep',
    stops: 'actions',
    interrupts: true,
    lasts: 'battle',
    recovery: 30,
    brokenByHarm: 50,
    words: { recovers: 'wakes', inflicted: 'put to sleep' },
    look: { colour: '#9cc4ff', glyph: 'M-6-1h6l-6 7h6M2-6h4l-4 5h4', wash: '#0c143860', pose: 'slumped' },
  },
  {
    name: 'afraid',
    noun: 'fear',
    falters: 35,
    accuracy: -4,
    interrupts: true,
    lasts: 'battle',
    recovery: 30,
    words: { falters: 'cowers' },
    look: {
      colour: '#e0c8ff',
      glyph: 'M-3-4v1M3-4v1M-6 4l3-2l3 2l3-2l3 2',
      wash: '#d8d0f030',
      pose: 'cowering',
    },
  },
  {
    name: 'silenced',
    noun: 'silence',
    stops: 'spells',
    lasts: 'battle',
    recovery: 25,
    words: { falters: 'mouths a spell, but makes no sound' },
    look: { colour: '#e6e0d4', glyph: 'M-6-4H6V3H0L-3 6V3H-6zM-6 7L6-7' },
  },
  {
    name: 'poisoned',
    noun: 'poison',
    hurts: 'poison',
    lasts: 'trip',
    look: { colour: '#9ce84c', glyph: 'M0-7Q5-1 5 2A5 5 0 0 1-5 2Q-5-1 0-7', wash: '#58c01850' },
  },
  {
    name: 'paralysed',
    noun: 'paralysis',
    stops: 'everything',
    interrupts: true,
    lasts: 'until cured',
    recovery: 20,
    fee: 40,
    look: { colour: '#ffe95c', glyph: 'M2-7L-4 1H4L-2 7', wash: '#f0dc6048' },
  },
  {
    name: 'stoned',
    noun: 'stoning',
    stops: 'everything',
    petrifies: true,
    lasts: 'until cured',
    fee: 100,
    look: { colour: '#b8b8b8', glyph: 'M-6 5L-5-2L0-6L6-2V5zM0-6L-1 0L2 5', wash: '#78787cc0' },
  },
];

export const STATUS_NAMES: readonly string[] = BUILT_IN_STATUSES.map(({ name }) => name);
