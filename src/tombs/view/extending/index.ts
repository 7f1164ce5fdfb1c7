// What an extension builds its screens from.
export { box, fade, fill, glow, mix, oval, type Pen, stroke } from '../art/paint.ts';
export { carve } from '../art/sculpt.ts';
export { Automap } from '../automap/index.ts';
export { INK, type MapSymbol } from '../automap/symbols.ts';
export type { MenuEntry } from '../dungeon/menu.tsx';
export { SOUNDS } from '../scene/sounds.ts';
export { raised } from '../scene/stone/masonry.ts';
export type { Session } from '../state/session.ts';
export { Choices } from '../town/choices.tsx';
export { Counters, type PlaceProps } from '../town/counters.tsx';
export type { Annexe } from '../town/places.ts';
export { Act } from '../widgets/act.tsx';
export { capitalised, counted, goldText } from '../wording.ts';
export type { Extension, Fixture, FixtureKind, OverlayProps } from './extension.ts';
export { fixturesOn } from './installed.ts';
