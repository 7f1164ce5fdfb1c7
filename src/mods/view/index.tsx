import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Button, Confirm, markAncestors, settings, storage, type Tab, Tabs } from '../../ui/index.ts';
import { Collection, type ModsChange } from './collection.ts';
import { Draft } from './draft.ts';
import { blames } from './inspection/faults.ts';
import { GAMES, Survey } from './inspection/survey.ts';
import { ModList } from './mod-list.tsx';
import { SystemTable } from './system-table.tsx';
import { NOT_SANDBOXED, type Page, type Report, Workshop } from './workshop.ts';
import { WritingDesk } from './writing-desk.tsx';

export type { ModsChange };

/** Returns the screen. Call it once. `onChange` hears of each change to the stored mods. */
export async function loadModsScreen(onChange: (change: ModsChange) => void): Promise<() => JSX.Element> {
  const collection = new Collection(storage, onChange);
  const [draft] = await Promise.all([Draft.read(storage), collection.refresh()]);
  const workshop = new Workshop(collection, draft);
  return () => <ModsScreen workshop={workshop} />;
}

function listen(workshop: Workshop): () => void {
  const leaving = new AbortController();
  const refresh = (): void => void workshop.collection.refresh();
  function onDrop({ dataTransfer }: DragEvent): void {
    for (const file of dataTransfer?.files ?? []) workshop.installFile(file);
  }
  // Coming back to this window is when another tab's work may be new.
  addEventListener('focus', refresh, leaving);
  addEventListener('drop', onDrop, leaving);
  refresh();
  return () => {
    leaving.abort();
    workshop.question.value?.answer(false);
    workshop.report.value = undefined;
  };
}

function ModsScreen({ workshop }: { workshop: Workshop }): JSX.Element {
  const files = workshop.collection.enabled.value;
  const { clockworkOff } = settings.value;
  const survey = useMemo(() => new Survey(files), [files, clockworkOff]);
  useEffect(() => () => survey.cancel(), [survey]);
  useEffect(() => listen(workshop), [workshop]);

  const page = workshop.page.value;
  const question = workshop.question.value;
  const tabs: Tab<Page>[] = [
    { id: 'mods-list', label: 'Choose', badge: survey.faults.value.length },
    { id: 'mods-write', label: 'Write' },
    { id: 'mods-systems', label: 'Systems' },
  ];
  return (
    <main class="page mods">
      <header>
        <h1>Mods</h1>
        <p class="muted">{NOT_SANDBOXED}</p>
      </header>
      <Tabs label="Mods" tabs={tabs} selected={page} onSelect={(chosen) => workshop.turnTo(chosen)} />
      <div id={page} role="tabpanel" aria-labelledby={`${page}-tab`}>
        {page === 'mods-list' && <ModList workshop={workshop} survey={survey} />}
        {page === 'mods-write' && <WritingDesk workshop={workshop} />}
        {page === 'mods-systems' &&
          GAMES.map((game) => <SystemTable key={game} game={game} findings={survey.games[game].value} />)}
      </div>
      <ReportBar workshop={workshop} survey={survey} />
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

/** The report, put right once the survey finds that the mod in it does not work. */
function reportOf({ report }: Workshop, { faults }: Survey): Partial<Report> {
  const mod = report.value?.enabled;
  if (!mod || !faults.value.some((fault) => blames(fault, mod.id))) return report.value ?? {};
  return { text: `${mod.title} is enabled, but does not work. Its card says why.`, isProblem: true };
}

function ReportBar({ workshop, survey }: { workshop: Workshop; survey: Survey }): JSX.Element {
  const { text, isProblem, broken } = reportOf(workshop, survey);
  return (
    <div class="mods-report" role="status">
      {text && (
        <div class={isProblem ? 'notice notice-problem' : 'notice'} ref={markAncestors('mods-report')}>
          <p>{text}</p>
          {broken !== undefined && (
            <Button label="Open in the editor" onClick={() => workshop.write(broken)} />
          )}
          <Button
            icon="close"
            label="Dismiss"
            iconOnly
            kind="quiet"
            onClick={() => (workshop.report.value = undefined)}
          />
        </div>
      )}
    </div>
  );
}
