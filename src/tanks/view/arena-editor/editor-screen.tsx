import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import { Button, type Shortcut, storage, useShortcuts } from '../../../ui/index.ts';
import { ARENAS } from '../../index.ts';
import { type Survey, surveyorOf } from '../../sharing/index.ts';
import { Blueprint } from './blueprint.ts';
import { DetailsPanel, save } from './details-panel.tsx';
import { CursorAccount, DrawingBoard, type Lens } from './drawing-board.tsx';
import { arenaLibrary } from './own-arenas.ts';
import { Pencil } from './pencil.ts';
import { type Choice, Choices, chooseByKey, TOOL_KEYS, Toolbox } from './toolbox.tsx';

const LENSES: readonly Choice<Lens>[] = [
  { value: 'whole', label: 'Whole' },
  { value: 'zoomed', label: 'Zoom' },
  { value: 'scrolling', label: 'Scroll' },
];

/** Opens what the student left, and returns the screen. Call it once. */
export async function loadArenaEditor(ruleset: Ruleset): Promise<() => JSX.Element> {
  const pencil = new Pencil(await Blueprint.open(storage, arenaLibrary, ruleset.content(ARENAS)));
  return () => <EditorScreen ruleset={ruleset} pencil={pencil} />;
}

function travel(pencil: Pencil, way: 'undo' | 'redo'): void {
  // The screen's keys are taken before a text field sees them.
  if (document.activeElement?.matches('input[type="text"], textarea')) document.execCommand(way);
  else if (pencil.stroke.value) pencil.cancel();
  else pencil.blueprint[way]();
}

function shortcutsOf(pencil: Pencil): Shortcut[] {
  return [
    { keys: 'Arrows', does: 'Move the cursor; with Ctrl, by five tiles' },
    { keys: 'Space', does: 'Use the tool' },
    { keys: 'Shift+Arrows', does: 'Paint as you move' },
    { keys: 'Delete', does: 'Erase with the tool' },
    { keys: 'Escape', does: 'Drop an unfinished shape' },
    ...TOOL_KEYS,
    { keys: 'Ctrl+Z', does: 'Undo', run: () => travel(pencil, 'undo') },
    { keys: 'Ctrl+Shift+Z', does: 'Redo', run: () => travel(pencil, 'redo') },
    { keys: 'Ctrl+Y', does: 'Redo', run: () => travel(pencil, 'redo') },
    { keys: 'Ctrl+S', does: 'Save the arena', run: () => save(pencil.blueprint) },
  ];
}

function EditorScreen({ ruleset, pencil }: { ruleset: Ruleset; pencil: Pencil }): JSX.Element {
  useShortcuts(useMemo(() => shortcutsOf(pencil), [pencil]));
  return (
    <main class="arena-editor">
      <Easel ruleset={ruleset} pencil={pencil} />
      <Toolbox pencil={pencil} />
      <DetailsPanel ruleset={ruleset} pencil={pencil} />
    </main>
  );
}

function Easel({ ruleset, pencil }: { ruleset: Ruleset; pencil: Pencil }): JSX.Element {
  const lens = useSignal<Lens>('whole');
  const surveyOf = useMemo(() => surveyorOf(ruleset), [ruleset]);
  const survey = useComputed(() => surveyOf(pencil.preview.value)).value;
  const { past, future } = pencil.blueprint.history.value;
  const step = (way: 'undo' | 'redo'): void => {
    pencil.cancel();
    pencil.blueprint[way]();
  };

  return (
    <section class="easel panel" aria-label="Drawing" onKeyDown={(event) => chooseByKey(pencil, event)}>
      <div class="easel-bar">
        <h1>Arena editor</h1>
        <Choices
          legend="View"
          choices={LENSES}
          chosen={lens.value}
          onChoose={(next) => {
            lens.value = next;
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
      <DrawingBoard pencil={pencil} survey={survey} lens={lens.value} />
      <div class="easel-foot">
        <Findings survey={survey} />
        <CursorAccount pencil={pencil} />
      </div>
    </section>
  );
}

function Findings({ survey: { warnings, steps } }: { survey: Survey }): JSX.Element {
  return (
    <p class={warnings.length > 0 ? 'findings findings-warning' : 'findings'} role="status">
      {warnings.join(' ') ||
        `Ready to play. The tanks start ${steps} ${steps === 1 ? 'step' : 'steps'} apart.`}
    </p>
  );
}
