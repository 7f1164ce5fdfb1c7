import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import { Button, type Shortcut, storage, useShortcuts } from '../../../ui/index.ts';
import { ARENAS, type Arena } from '../../index.ts';
import { type ArenaReview, arenaReviewer } from '../../sharing/index.ts';
import { ArenaDraft } from './arena-draft.ts';
import { DetailsPanel, save } from './details-panel.tsx';
import { CursorDescription, DrawingBoard, type Zoom } from './drawing-board.tsx';
import { arenaLibrary } from './own-arenas.ts';
import { Painter } from './painter.ts';
import { describeStartCounts } from './start-marks.tsx';
import { Choices, chooseByKey, TOOL_KEYS, Toolbox, type ToolOption } from './toolbox.tsx';

const LENSES: readonly ToolOption<Zoom>[] = [
  { value: 'whole', label: 'Whole' },
  { value: 'zoomed', label: 'Zoom' },
  { value: 'scrolling', label: 'Scroll' },
];

/** Reads the student's stored work, and returns the screen. Call it once. */
export async function loadArenaEditor(ruleset: Ruleset): Promise<() => JSX.Element> {
  const painter = new Painter(await ArenaDraft.open(storage, arenaLibrary, ruleset.content(ARENAS)));
  return () => <EditorScreen ruleset={ruleset} painter={painter} />;
}

function restore(painter: Painter, way: 'undo' | 'redo'): void {
  // The screen's keys are taken before a text field sees them.
  if (document.activeElement?.matches('input[type="text"], textarea')) document.execCommand(way);
  else if (painter.stroke.value) painter.cancel();
  else painter.draft[way]();
}

function shortcutsOf(painter: Painter): Shortcut[] {
  return [
    { keys: 'Arrows', does: 'Move the cursor; with Ctrl, by five tiles' },
    { keys: 'Space', does: 'Use the tool' },
    {
      keys: 'Shift+Arrows',
      does: 'Paint as you move; with Pairs or Spawns, pick up a start, which Space puts down',
    },
    { keys: 'Delete', does: 'Erase with the tool, or remove a pair or a spawn' },
    { keys: 'Escape', does: 'Drop an unfinished shape' },
    ...TOOL_KEYS,
    { keys: 'Ctrl+Z', does: 'Undo', run: () => restore(painter, 'undo') },
    { keys: 'Ctrl+Shift+Z', does: 'Redo', run: () => restore(painter, 'redo') },
    { keys: 'Ctrl+Y', does: 'Redo', run: () => restore(painter, 'redo') },
    { keys: 'Ctrl+S', does: 'Save the arena', run: () => save(painter.draft) },
  ];
}

function EditorScreen({ ruleset, painter }: { ruleset: Ruleset; painter: Painter }): JSX.Element {
  useShortcuts(useMemo(() => shortcutsOf(painter), [painter]));
  return (
    <main class="arena-editor">
      <Easel ruleset={ruleset} painter={painter} />
      <Toolbox painter={painter} />
      <DetailsPanel ruleset={ruleset} painter={painter} />
    </main>
  );
}

function Easel({ ruleset, painter }: { ruleset: Ruleset; painter: Painter }): JSX.Element {
  const zoom = useSignal<Zoom>('whole');
  const reviewOf = useMemo(() => arenaReviewer(ruleset), [ruleset]);
  const review = useComputed(() => reviewOf(painter.preview.value)).value;
  const { past, future } = painter.draft.history.value;
  const step = (way: 'undo' | 'redo'): void => {
    painter.cancel();
    painter.draft[way]();
  };

  return (
    <section class="drawing panel" aria-label="Drawing" onKeyDown={(event) => chooseByKey(painter, event)}>
      <div class="drawing-bar">
        <h1>Arena editor</h1>
        <Choices
          legend="View"
          choices={LENSES}
          chosen={zoom.value}
          onChoose={(next) => {
            zoom.value = next;
          }}
        />
        <Button
          icon="undo"
          label="Undo"
          repeats
          iconOnly
          disabledBecause={past.length === 0 ? 'There is nothing to undo.' : undefined}
          onClick={() => step('undo')}
        />
        <Button
          icon="redo"
          label="Redo"
          repeats
          iconOnly
          disabledBecause={future.length === 0 ? 'There is nothing to redo.' : undefined}
          onClick={() => step('redo')}
        />
      </div>
      <DrawingBoard painter={painter} review={review} zoom={zoom.value} />
      <div class="drawing-foot">
        <Findings review={review} arena={painter.preview.value} />
        <CursorDescription painter={painter} />
      </div>
    </section>
  );
}

function Findings({
  review: { warnings, steps },
  arena,
}: {
  review: ArenaReview;
  arena: Arena;
}): JSX.Element {
  const ready = `Ready to play. The tanks start ${steps} ${steps === 1 ? 'step' : 'steps'} apart.`;
  return (
    <p class={warnings.length > 0 ? 'findings findings-warning' : 'findings'} role="status">
      {warnings.at(0) ?? [ready, ...describeStartCounts(arena)].join(' ')}
    </p>
  );
}
