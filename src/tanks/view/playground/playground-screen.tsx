import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ReferenceButton } from '../../../ui/editor/index.ts';
import { Splitter, useShortcuts, widthsOf } from '../../../ui/index.ts';
import { DraftDialogs, DraftPanel } from '../panels/draft-panel.tsx';
import { usePlaygroundHandovers } from '../sharing/hand-over.ts';
import { InputField } from './input-field.tsx';
import { MachinePanel } from './machine-panel.tsx';
import { OutputPanel } from './output-panel.tsx';
import type { PlaygroundController } from './playground-controller.ts';
import { RunControls } from './run-controls.tsx';

export function PlaygroundScreen({ controller }: { controller: PlaygroundController }): JSX.Element {
  const { state, debug, draftEditor } = controller;
  const { editor } = draftEditor;
  useShortcuts(controller.shortcuts);
  useShortcuts(debug.shortcuts);
  usePlaygroundHandovers(state.draft);
  useEffect(() => () => controller.leave(), [controller]);

  return (
    <main
      class="playground standalone debugging"
      data-syntax={state.draft.syntax.value}
      style={widthsOf(['playground'])}
    >
      <h1 class="visually-hidden">Playground</h1>
      <div class="standalone-parts">
        <RunControls
          debug={debug}
          playback={state.playback}
          editor={editor}
          onReset={() => state.reset()}
          hasKeys
        />
        <DraftPanel
          draftEditor={draftEditor}
          tools={<ReferenceButton {...state.language.value} syntax={state.draft.syntax.value} />}
        />
        <Splitter
          pane="playground"
          label="Width of the editor"
          least={360}
          gives={['standalone-text', 'standalone-machine']}
          leaves={500}
        />
        <div id="standalone-text" class="standalone-text panel">
          <InputField state={state} />
          <OutputPanel playback={state.playback} isStale={state.stale.value} />
        </div>
        <MachinePanel debug={debug} editor={editor} />
      </div>
      <DraftDialogs draftEditor={draftEditor} />
    </main>
  );
}
