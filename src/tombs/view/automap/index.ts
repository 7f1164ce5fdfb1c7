export { Automap } from './automap.tsx';
export { charted } from './chart-painter.ts';
export { MapLegend, NoteIcon } from './legend.tsx';
export { PROP_NAMES } from './names.ts';
