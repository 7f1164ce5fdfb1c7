// What Clockwork puts on the map and in the corridor.
import { COMPASS } from '../../grid/index.ts';
import { type Game, placeOf } from '../../tombs/rules/view.ts';
import { type AddedProp, type AddedPropKind, INK, oval } from '../../tombs/view/extending/index.ts';
import { clockworkOf, type Vault, vaultsAbout } from '../rules/view.ts';
import { paintScout } from './art/scout-shapes.ts';
import { paintOpenVault, paintShutVault } from './art/vault-door.ts';

const TEAL = '#6ff0d8';

const SHUT_VAULT: AddedPropKind = {
  name: 'Sentry vault',
  symbol: { colour: INK.gold, lines: `${oval(8, 8, 5.8)}M8 2.5v11M2.5 8h11`, solid: oval(8, 8, 2.4) },
  paint: paintShutVault,
  glow: '#ffd070',
  noun: 'the brass door of a sentry vault',
};

const OPEN_VAULT: AddedPropKind = {
  name: 'Opened vault',
  symbol: { colour: INK.faint, lines: `${oval(7, 8, 5)}M14.5 3v10` },
  paint: paintOpenVault,
  glow: '#ffd070',
};

const LYING_SCOUT: AddedPropKind = {
  name: 'Your scout',
  symbol: {
    colour: TEAL,
    solid: 'M3 10a5 5 0 0 1 10 0zM3 11.2h10a1.6 1.6 0 0 1 0 3.2H3a1.6 1.6 0 0 1 0-3.2z',
    lines: 'M8 5V2M5.5 2h5',
  },
  paint: paintScout,
  glow: TEAL,
  noun: 'your scout',
};

function doorOf({ tile, direction, open, guard }: Vault): AddedProp {
  const greeting = `A brass vault door is set in the ${COMPASS[direction]} wall. The ${guard} guards it.`;
  return { ...placeOf(tile), direction, ...(open ? { kind: OPEN_VAULT } : { kind: SHUT_VAULT, greeting }) };
}

export function addedPropsOf(game: Game): AddedProp[] {
  const clockwork = clockworkOf(game);
  const { scout } = clockwork;
  const addedProps = vaultsAbout(clockwork).map(doorOf);
  if (scout?.status === 'lying' && scout.dungeon === game.party.dungeon)
    addedProps.push({ ...placeOf(scout.tile), kind: LYING_SCOUT, isKnown: true });
  return addedProps;
}
