import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../../../ui/index.ts';
import { ARENAS } from '../../index.ts';
import type { Garage } from '../state/garage.ts';
import type { Camera } from '../state/match-options.ts';
import { OptionsDialog } from './options-dialog.tsx';

const CAMERAS: Readonly<Record<Camera, string>> = {
  field: 'Whole field',
  both: 'Both tanks',
  blue: 'Blue',
  red: 'Red',
};

/** The arena, the options, the turn and the zoom. */
export function MatchBar({ garage }: { garage: Garage }): JSX.Element {
  const { arena, ownArena, camera, seed, core } = garage.options.value;
  const choosing = useSignal(false);
  const showOptions = (open: boolean): void => {
    choosing.value = open;
  };

  const builtIn = garage.ruleset.content(ARENAS);
  const arenas = ownArena ? [...builtIn, ownArena] : builtIn;
  const chosen = arenas.findIndex((other) => JSON.stringify(other) === JSON.stringify(arena));

  return (
    <div class="match-bar">
      <label class="select" title={arena.description}>
        <span>Arena</span>
        <select
          value={chosen}
          onChange={(event) => garage.changeOptions({ arena: arenas[Number(event.currentTarget.value)] })}
        >
          {arenas.map((choice, i) => (
            <option key={i} value={i}>
              {i < builtIn.length ? choice.name : `${choice.name} (file)`}
            </option>
          ))}
        </select>
      </label>
      <Button icon="options" label="Match options" iconOnly onClick={() => showOptions(true)} />
      <span class="match-flags">
        {[core && 'core only', seed !== 0 && `seed ${seed}`].filter(Boolean).join(' · ')}
      </span>
      <TurnCount garage={garage} />
      <label class="select">
        <span>Zoom</span>
        <select
          value={camera}
          onChange={(event) => garage.changeOptions({ camera: event.currentTarget.value as Camera })}
        >
          {Object.entries(CAMERAS).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {choosing.value && <OptionsDialog garage={garage} onClose={() => showOptions(false)} />}
    </div>
  );
}

function TurnCount({ garage }: { garage: Garage }): JSX.Element {
  const { turn, turnLimit } = garage.playback.shown.value.frame;
  return (
    <p class="turn-count">
      Turn <strong>{turn}</strong> <span>of {turnLimit}</span>
    </p>
  );
}
