import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Icon, markAncestors } from '../../../ui/index.ts';
import { SIDES } from '../../index.ts';
import { useHandovers } from '../sharing/hand-over.ts';
import { ShareButton } from '../sharing/index.ts';
import type { TanksState } from '../state/tanks-state.ts';
import { ArenaMenu } from './arena-menu.tsx';
import { OptionsDialog } from './options-dialog.tsx';
import { TurnCount, ZoomChoice } from './view-controls.tsx';

const EARLIER_CODE =
  'This is the match on the field, from before your edits. To share those, press Run first.';

/** The arena, the options, the turn and the zoom. */
export function MatchBar({ state }: { state: TanksState }): JSX.Element {
  const { camera, seed, core } = state.options.value;
  const choosing = useSignal(false);
  const showOptions = (open: boolean): void => {
    choosing.value = open;
  };

  useHandovers(state);

  return (
    <div class="match-bar">
      <ArenaMenu state={state} />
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
        ruleset={state.ruleset}
        item={() => ({ kind: 'match', duel: state.duel() })}
        note={SIDES.some((side) => state.edited[side].value) ? EARLIER_CODE : undefined}
        label="Share this match"
        iconOnly
      />
      {(core || seed !== 0) && (
        <p class="match-flags" ref={markAncestors('match-flags')}>
          {core && <span>core only</span>} {seed !== 0 && <span>seed {seed}</span>}
        </p>
      )}
      <TurnCount playback={state.playback} />
      <ZoomChoice camera={camera} onChange={(chosen) => state.changeOptions({ camera: chosen })} />
      {choosing.value && <OptionsDialog state={state} onClose={() => showOptions(false)} />}
    </div>
  );
}
