// What an extension builds its screens from.
export { box, fade, fill, glow, mix, oval, type Pen, stroke } from '../art/paint.ts';
export { carve } from '../art/sculpt.ts';
export { Automap } from '../automap/index.ts';
export { INK, type MapSymbol } from '../automap/symbols.ts';
export type { MenuEntry } from '../dungeon/menu.tsx';
export { SOUNDS } from '../scene/sounds.ts';
export { raised } from '../scene/textures/masonry.ts';
export type { Session } from '../session.ts';
export { type BuildingProps, BuildingTabs } from '../town/building-tabs.tsx';
export type { AddedBuilding } from '../town/buildings.ts';
export { Choices } from '../widgets/choices.tsx';
export { CommandButton } from '../widgets/command-button.tsx';
export { capitalised, counted, goldText } from '../wording.ts';
export type { AddedProp, AddedPropKind, Extension, OverlayProps } from './extension.ts';
export { addedPropsOn } from './installed.ts';
