import type { JSX } from 'preact';
import { Splitter } from '../../../ui/index.ts';
import { SIDE_NAMES, SIDES, type Side } from '../../index.ts';
import { Inspector } from '../debugger/inspector.tsx';
import { type MatchController, narrow } from '../match-controller.ts';
import type { TanksController } from '../tanks-controller.ts';
import { DraftPanel } from './draft-panel.tsx';

/** One side's editor, with its problems and its registers. */
export function SidePanel({ controller, side }: { controller: TanksController; side: Side }): JSX.Element {
  const { debug, state } = controller;
  const tank = SIDES.indexOf(side);
  const draftEditor = controller.editorOf(tank);
  const note = state.edited[side].value && <EarlierCodeNote controller={controller} />;
  return (
    <DraftPanel
      draftEditor={draftEditor}
      note={note}
      role={narrow.value ? 'tabpanel' : undefined}
      hidden={narrow.value && controller.panel.value !== side}
      onFocusIn={() => {
        debug.tank.value = tank;
      }}
    >
      <Inspector debug={debug} tank={tank} editor={draftEditor.editor} />
    </DraftPanel>
  );
}

export function EarlierCodeNote({ controller }: { controller: MatchController }): JSX.Element {
  return (
    <p class="draft-note">
      The match on the field has the earlier code.{' '}
      <button type="button" class="link" onClick={() => controller.restart()}>
        Start again
      </button>
    </p>
  );
}

/** The stylesheet has the same least widths. */
export function SideSplitter({ controller, side }: { controller: TanksController; side: Side }): JSX.Element {
  return (
    <Splitter
      pane={side}
      label={`Width of ${SIDE_NAMES[side]}'s editor`}
      least={250}
      gives={['tanks-middle']}
      leaves={400}
      isOnLeft={side === 'red'}
      onResize={() => {
        controller.isWatching.value = false;
      }}
    />
  );
}
