export { Automap } from './automap.tsx';
export { MapLegend, NoteIcon } from './legend.tsx';
export { PROP_NAMES } from './names.ts';
export { propsOnMap } from './paint-map.ts';
