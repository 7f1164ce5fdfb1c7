import type { JSX } from 'preact';
import { COLOURS, TANK_NAMES } from '../../index.ts';
import { Inspector } from '../debugger/inspector.tsx';
import { narrow } from '../match-controller.ts';
import { DraftPanel } from '../panels/draft-panel.tsx';
import { EarlierCodeNote } from '../panels/side-panel.tsx';
import { announceKept } from '../save-notices.ts';
import type { MeleeController } from './melee-controller.ts';

const LIST = new Intl.ListFormat('en-GB');

/** The editor of the tank that the debugger follows, with its problems and its registers. */
export function ProgramPanel({ controller }: { controller: MeleeController }): JSX.Element {
  const { debug, state } = controller;
  const tank = debug.tank.value;
  const draftEditor = controller.editorOf(tank);
  const sharers = state.sharersOf(tank);
  const lineup = state.lineup.value;
  const isTeamSplit = lineup.some(
    ({ team, program }) => team === lineup[tank].team && program !== lineup[tank].program,
  );

  const note = (
    <>
      {!debug.isOpen.value && (sharers.length > 0 || isTeamSplit) && (
        <p class="draft-note">
          {sharers.length > 0 && `Shared with ${LIST.format(sharers.map((other) => TANK_NAMES[other]))}. `}
          {isTeamSplit && (
            <button type="button" class="link" onClick={() => state.shareWithTeam(tank).then(announceKept)}>
              Use for the whole team
            </button>
          )}
        </p>
      )}
      {state.edited[COLOURS[tank]].value && <EarlierCodeNote controller={controller} />}
    </>
  );
  return (
    <DraftPanel
      key={draftEditor.draft.id}
      id="program"
      draftEditor={draftEditor}
      note={note}
      role={narrow.value ? 'tabpanel' : undefined}
    >
      <Inspector key={tank} debug={debug} tank={tank} editor={draftEditor.editor} />
    </DraftPanel>
  );
}
