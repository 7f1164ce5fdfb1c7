import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Icon } from '../../../ui/index.ts';
import type { Duel } from '../../index.ts';
import { useDeliveries } from '../sharing/hand-over.ts';
import { ShareButton } from '../sharing/index.ts';
import type { Garage } from '../state/garage.ts';
import type { Camera } from '../state/match-options.ts';
import { ArenaMenu } from './arena-menu.tsx';
import { OptionsDialog } from './options-dialog.tsx';

const CAMERAS: Readonly<Record<Camera, string>> = {
  field: 'Whole field',
  both: 'Both tanks',
  blue: 'Blue',
  red: 'Red',
};

/** The arena, the options, the turn and the zoom. */
export function MatchBar({ garage }: { garage: Garage }): JSX.Element {
  const { camera, seed, core } = garage.options.value;
  const choosing = useSignal(false);
  const showOptions = (open: boolean): void => {
    choosing.value = open;
  };

  useDeliveries(garage);

  return (
    <div class="match-bar">
      <ArenaMenu garage={garage} />
      <a
        class="button button-icon editor-link"
        href="#/arenas"
        aria-label="Arena editor"
        title="Arena editor"
      >
        <Icon name="walls" />
      </a>
      <Button icon="options" label="Match options" iconOnly onClick={() => showOptions(true)} />
      <ShareButton
        ruleset={garage.ruleset}
        parcel={() => ({ kind: 'match', duel: duelOf(garage) })}
        label="Share this match"
        iconOnly
      />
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

/** The match that the editors and the options make now. */
function duelOf({ desks, options }: Garage): Duel {
  const { arena, seed, turnLimit, core } = options.value;
  const [blue, red] = [desks.blue.draft.value, desks.red.draft.value];
  const names = { blue: blue.name, red: red.name };
  return { names, sources: { blue: blue.source, red: red.source }, arena, seed, turnLimit, core };
}

function TurnCount({ garage }: { garage: Garage }): JSX.Element {
  const { turn, turnLimit } = garage.playback.shown.value.frame;
  return (
    <p class="turn-count">
      Turn <strong>{turn}</strong> <span>of {turnLimit}</span>
    </p>
  );
}
