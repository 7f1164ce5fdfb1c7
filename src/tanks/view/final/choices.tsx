import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, download, SoundChoice } from '../../../ui/index.ts';
import { JobBar } from '../tournament/panels/job-bar.tsx';
import { enterFullScreen } from './full-screen.ts';
import { aliasesCsv, type Contest } from './state/contest.ts';
import type { Presentation } from './state/presentation.ts';
import { Trophy } from './trophy.tsx';
import { useShowKeys } from './use-show-keys.ts';

/** What the teacher chooses before anything is shown. It names nobody, so the projector can be on. */
export function Choices({
  presentation,
  isLoading,
}: {
  presentation: Presentation;
  isLoading: boolean;
}): JSX.Element {
  const contest = presentation.contest.value;
  const isReady = contest && !presentation.jobs.current.value;
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => page.current?.focus(), []);

  function start(): void {
    if (!isReady) return;
    enterFullScreen();
    void presentation.start();
  }
  useShowKeys({ next: start });

  /** Otherwise Space, which is meant to start, would undo the choice that was just clicked. */
  function takeFocusBack(): void {
    setTimeout(() => page.current?.focus());
  }

  return (
    <main class="final final-choices" tabIndex={-1} ref={page} onPointerUp={takeFocusBack}>
      <Trophy />
      <h1>The final</h1>
      {isReady && <Options presentation={presentation} contest={contest} />}
      {!contest && (
        <p role="status">
          {isLoading ? 'Opening the class…' : 'The results are no longer here. Leave, and play again.'}
        </p>
      )}
      <JobBar jobs={presentation.jobs} />
      <div class="final-buttons">
        <Button label="Leave" onClick={() => presentation.close()} />
        {isReady && <Button icon="play" label="Start" kind="primary" onClick={start} />}
      </div>
    </main>
  );
}

function Options({ presentation, contest }: { presentation: Presentation; contest: Contest }): JSX.Element {
  const { size, hidesNames, sizes } = presentation;
  const entrants = contest.ranking.length;
  return (
    <>
      <fieldset class="final-sizes" aria-label="Who plays">
        {sizes.map((each) => (
          <label key={each} data-checked={each === size.value}>
            <input
              type="radio"
              name="final-size"
              checked={each === size.value}
              onChange={() => {
                size.value = each;
              }}
            />
            {each < entrants ? `Top ${each}` : `All ${entrants}`}
          </label>
        ))}
      </fieldset>
      <div class="final-buttons">
        <label class="check">
          <input
            type="checkbox"
            checked={hidesNames.value}
            onChange={({ currentTarget }) => {
              hidesNames.value = currentTarget.checked;
            }}
          />
          Hide names behind aliases
        </label>
        {hidesNames.value && (
          <Button
            icon="download"
            label="Download who is who"
            onClick={() => download('aliases.csv', aliasesCsv(contest))}
          />
        )}
      </div>
      <SoundChoice />
      <p class="muted">
        Each tie is {2 * contest.arenas.length} matches, and you see the best of them. Most wins goes through;
        then most HP left, then the quicker wins, then the higher place in the standings.
      </p>
      <p class="muted">
        <kbd>Space</kbd> or a clicker moves on.
      </p>
    </>
  );
}
