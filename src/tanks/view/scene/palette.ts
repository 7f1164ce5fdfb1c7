import type { Side } from '../../index.ts';

export const BACKDROP = '#070d18';
export const MONO = '"JetBrains Mono", ui-monospace, monospace';
export const ALARM = '#ffc857';
export const GOAL = '#5fe3c0';

export interface Livery {
  readonly bright: string;
  readonly main: string;
  readonly dark: string;
}

export const LIVERIES: Readonly<Record<Side, Livery>> = {
  blue: { bright: '#d4efff', main: '#4db5ff', dark: '#17609e' },
  red: { bright: '#ffe0d9', main: '#ff7464', dark: '#a5322b' },
};

export const WRECK: Livery = { bright: '#7d8797', main: '#4a5362', dark: '#2a313d' };
