import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Icon, markAncestors } from '../../../ui/index.ts';
import type { SharedItem } from '../../sharing/index.ts';
import { arenaEditorLink } from '../sharing/hand-over.ts';
import { ShareButton } from '../sharing/index.ts';
import { pairOf } from '../state/arena-choice.ts';
import { cameraOf } from '../state/match-options.ts';
import type { ScreenState } from '../state/screen-state.ts';
import { ArenaMenu } from './arena-menu.tsx';
import { OptionsDialog } from './options-dialog.tsx';
import { TurnCount, ZoomChoice } from './view-controls.tsx';

const EARLIER_CODE =
  'This is the match on the field, from before your edits. To share those, press Run first.';

/** The arena, the options, the turn and the zoom. */
export function MatchBar({ state, item }: { state: ScreenState; item: () => SharedItem }): JSX.Element {
  const options = state.options.value;
  const { seed, core } = options;
  const pair = pairOf(options);
  const choosing = useSignal(false);
  const showOptions = (open: boolean): void => {
    choosing.value = open;
  };

  return (
    <div class="match-bar">
      <ArenaMenu state={state} />
      <a
        class="button button-icon editor-link"
        href={arenaEditorLink(state)}
        aria-label="Arena editor"
        title="Arena editor"
      >
        <Icon name="walls" />
      </a>
      <Button icon="options" label="Match options" iconOnly onClick={() => showOptions(true)} />
      <ShareButton
        ruleset={state.ruleset}
        item={item}
        note={state.isAnyEdited.value ? EARLIER_CODE : undefined}
        label="Share this match"
        iconOnly
      />
      {(core || seed !== 0 || pair > 1) && (
        <p class="match-flags" ref={markAncestors('match-flags')}>
          {core && <span>core only</span>} {seed !== 0 && <span>seed {seed}</span>}{' '}
          {pair > 1 && <span>start {pair}</span>}
        </p>
      )}
      <TurnCount playback={state.playback} />
      <ZoomChoice
        camera={cameraOf(options)}
        tanks={state.lineup.value.length}
        onChange={(chosen) => state.changeOptions({ camera: chosen })}
      />
      {choosing.value && <OptionsDialog state={state} onClose={() => showOptions(false)} />}
    </div>
  );
}
