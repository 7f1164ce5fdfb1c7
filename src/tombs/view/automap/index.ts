export { Automap } from './automap.tsx';
export { MapLegend } from './legend.tsx';
export { PROP_NAMES } from './names.ts';
