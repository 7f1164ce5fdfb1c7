import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Button, Confirm, markAncestors, settings, storage, type Tab, Tabs } from '../../ui/index.ts';
import { Collection, type ModsChange } from './collection.ts';
import { Draft } from './draft.ts';
import { blames } from './inspection/faults.ts';
import { GAMES, ModsInspection } from './inspection/mods-inspection.ts';
import { ModEditor } from './mod-editor.tsx';
import { ModList } from './mod-list.tsx';
import { ModsController, NOT_SANDBOXED, type Page, type Report } from './mods-controller.ts';
import { SystemTable } from './system-table.tsx';

export type { ModsChange };

/** Returns the screen. Call it once. `onChange` hears of each change to the stored mods. */
export async function loadModsScreen(onChange: (change: ModsChange) => void): Promise<() => JSX.Element> {
  const collection = new Collection(storage, onChange);
  const [draft] = await Promise.all([Draft.read(storage), collection.refresh()]);
  const controller = new ModsController(collection, draft);
  return () => <ModsScreen controller={controller} />;
}

function listen(controller: ModsController): () => void {
  const leaving = new AbortController();
  const refresh = (): void => void controller.collection.refresh();
  function onDrop({ dataTransfer }: DragEvent): void {
    for (const file of dataTransfer?.files ?? []) controller.installFile(file);
  }
  // Coming back to this window is when another tab's work may be new.
  addEventListener('focus', refresh, leaving);
  addEventListener('drop', onDrop, leaving);
  refresh();
  return () => {
    leaving.abort();
    controller.question.value?.answer(false);
    controller.report.value = undefined;
  };
}

function ModsScreen({ controller }: { controller: ModsController }): JSX.Element {
  const files = controller.collection.enabled.value;
  const { clockworkOff } = settings.value;
  const inspection = useMemo(() => new ModsInspection(files), [files, clockworkOff]);
  useEffect(() => () => inspection.cancel(), [inspection]);
  useEffect(() => listen(controller), [controller]);

  const page = controller.page.value;
  const question = controller.question.value;
  const tabs: Tab<Page>[] = [
    { id: 'mods-list', label: 'Choose', badge: inspection.faults.value.length },
    { id: 'mods-write', label: 'Write' },
    { id: 'mods-systems', label: 'Systems' },
  ];
  return (
    <main class="page mods">
      <header>
        <h1>Mods</h1>
        <p class="muted">{NOT_SANDBOXED}</p>
      </header>
      <Tabs label="Mods" tabs={tabs} selected={page} onSelect={(chosen) => controller.turnTo(chosen)} />
      <div id={page} role="tabpanel" aria-labelledby={`${page}-tab`}>
        {page === 'mods-list' && <ModList controller={controller} inspection={inspection} />}
        {page === 'mods-write' && <ModEditor controller={controller} />}
        {page === 'mods-systems' &&
          GAMES.map((game) => <SystemTable key={game} game={game} findings={inspection.games[game].value} />)}
      </div>
      <ReportBar controller={controller} inspection={inspection} />
      {question && (
        <Confirm
          key={question.title}
          title={question.title}
          action={question.action}
          onConfirm={() => question.answer(true)}
          onClose={() => question.answer(false)}
        >
          {question.text}
        </Confirm>
      )}
    </main>
  );
}

/** The report, put right once the inspection finds that the mod in it does not work. */
function reportOf({ report }: ModsController, { faults }: ModsInspection): Partial<Report> {
  const mod = report.value?.enabled;
  if (!mod || !faults.value.some((fault) => blames(fault, mod.id))) return report.value ?? {};
  return { text: `${mod.title} is enabled, but does not work. Its card says why.`, isProblem: true };
}

function ReportBar({
  controller,
  inspection,
}: {
  controller: ModsController;
  inspection: ModsInspection;
}): JSX.Element {
  const { text, isProblem, broken } = reportOf(controller, inspection);
  return (
    <div class="mods-report" role="status">
      {text && (
        <div class={isProblem ? 'notice notice-problem' : 'notice'} ref={markAncestors('mods-report')}>
          <p>{text}</p>
          {broken !== undefined && (
            <Button label="Open in the editor" onClick={() => controller.write(broken)} />
          )}
          <Button
            icon="close"
            label="Dismiss"
            iconOnly
            kind="quiet"
            onClick={() => (controller.report.value = undefined)}
          />
        </div>
      )}
    </div>
  );
}
