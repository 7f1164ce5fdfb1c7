import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Tabs } from '../../../ui/index.ts';
import { FinalScreen } from '../final/final-screen.tsx';
import { ClassPanel } from './panels/class-panel.tsx';
import { useDrops } from './panels/drop-zone.tsx';
import { GradingPanel } from './panels/grading-panel.tsx';
import { JobBar } from './panels/job-bar.tsx';
import { ReplayPage } from './panels/replay-page.tsx';
import { RoundRobinPanel } from './panels/round-robin-panel.tsx';
import type { Classroom } from './state/classroom.ts';

const TASKS = [
  { id: 'round-robin', label: 'Play a tournament' },
  { id: 'grading', label: 'Grade a lesson' },
] as const;

export function TournamentScreen({ classroom }: { classroom: Classroom }): JSX.Element {
  const { task, viewing, classEntries, jobs } = classroom;
  const run = viewing.showing.value;
  const dragging = useDrops((handed) => {
    viewing.close();
    void classEntries.add(handed);
  });

  // On a narrow screen, new results would otherwise arrive out of sight.
  const work = useRef<HTMLDivElement>(null);
  // Results that follow a change to the class leave the page where it is.
  const results = [classroom.tournament.timesPlayed.value, classroom.graded.value];
  useEffect(() => {
    if (results.some(Boolean)) work.current?.scrollIntoView({ block: 'nearest' });
  }, results);

  if (classroom.presentation.isOpen.value)
    return <FinalScreen presentation={classroom.presentation} isLoading={jobs.current.value !== undefined} />;
  return (
    <>
      {run && <ReplayPage classroom={classroom} run={run} />}
      {/* Hidden and not removed, so that focus and scrolling are as they were after a replay. */}
      <main class={dragging ? 'classroom classroom-dragging' : 'classroom'} hidden={run !== undefined}>
        <ClassPanel classroom={classroom} />
        <div class="classroom-work panel" ref={work}>
          <Tabs
            label="Tasks"
            tabs={TASKS}
            selected={task.value}
            onSelect={(id) => {
              task.value = id;
            }}
          />
          <div id={task.value} class="classroom-task" role="tabpanel" aria-labelledby={`${task.value}-tab`}>
            {task.value === 'grading' ? (
              <GradingPanel classroom={classroom} />
            ) : (
              <RoundRobinPanel classroom={classroom} />
            )}
          </div>
        </div>
        {!run && <JobBar jobs={jobs} />}
      </main>
    </>
  );
}
