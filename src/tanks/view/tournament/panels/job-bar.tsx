import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, markAncestors, useShortcuts } from '../../../../ui/index.ts';
import type { Job, Jobs } from '../state/jobs.ts';

/** The running job's progress, or else the last job's result. */
export function JobBar({ jobs }: { jobs: Jobs }): JSX.Element {
  const job = jobs.current.value;
  const problem = jobs.problem.value;
  return (
    <div
      class={problem ? 'job-bar job-bar-problem panel' : 'job-bar panel'}
      data-working={job !== undefined}
      data-empty={!job && !problem && !jobs.news.value}
      ref={markAncestors('job-bar')}
    >
      <p role="status">{job ? `${job.title}…` : jobs.news.value}</p>
      {problem && <p role="alert">{problem}</p>}
      {job && <Meter job={job} />}
      {job && <Button label="Cancel" onClick={() => job.cancel()} />}
    </div>
  );
}

function Meter({ job }: { job: Job }): JSX.Element {
  // The button may be a thousand rows away from the keyboard's focus.
  useShortcuts(
    useMemo(() => [{ keys: 'Escape', does: 'Cancel the work in hand', run: () => job.cancel() }], [job]),
  );
  const { done = 0, total = 1, left } = job.progress.value ?? {};
  return (
    <>
      <progress aria-label={job.title} value={done} max={total} />
      <span class="job-count muted">
        {job.progress.value && `${done.toLocaleString('en')} of ${total.toLocaleString('en')}`}
      </span>
      {left && <span class="job-time">{left}</span>}
    </>
  );
}
