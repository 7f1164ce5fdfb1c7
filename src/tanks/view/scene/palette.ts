export const BACKDROP = '#070d18';
export const MONO = '"JetBrains Mono", ui-monospace, monospace';
export const ALARM = '#ffc857';
export const GOAL = '#5fe3c0';

export interface TankColours {
  readonly bright: string;
  readonly main: string;
  readonly dark: string;
}

/** By tank number, in the order of `COLOURS`. */
export const TANK_COLOURS: readonly TankColours[] = [
  { bright: '#d4efff', main: '#4db5ff', dark: '#17609e' },
  { bright: '#ffe0d9', main: '#ff7464', dark: '#a5322b' },
  { bright: '#dcffe2', main: '#5fd97a', dark: '#1f7a3a' },
  { bright: '#fffad1', main: '#f2dc4e', dark: '#8a7710' },
  { bright: '#eee2ff', main: '#b285ff', dark: '#5c35a8' },
  { bright: '#ffebd0', main: '#ffa53d', dark: '#a35a0a' },
  { bright: '#ffffff', main: '#dfe6ee', dark: '#6f7f94' },
  { bright: '#ffe3f4', main: '#ff8fd0', dark: '#a8337a' },
];

export const WRECK: TankColours = { bright: '#7d8797', main: '#4a5362', dark: '#2a313d' };
