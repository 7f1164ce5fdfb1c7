import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { Button, prepareToReload, reloadNow, warnOfMod } from '../../ui/index.ts';
import { Loading, Message } from '../missing-screens.tsx';
import { areModsStale, hangQuestion, isModError } from './starting.ts';

/** A mod's failure undoes whatever was being done, so all that is left to do, on any screen, is to say so. */
export function reportModErrors(): void {
  function report(event: Event, error: unknown): void {
    if (!isModError(error)) return;
    event.preventDefault();
    warnOfMod(error.message);
  }
  addEventListener('error', (event) => report(event, event.error));
  addEventListener('unhandledrejection', (event) => report(event, event.reason));
}

/** Wraps a game's screen, and shows a question in its place while mods need a decision. */
export function ModGate({ children }: { children: ComponentChildren }): JSX.Element {
  const [failure, recover] = useErrorBoundary((error) => {
    if (!isModError(error)) throw error;
  });
  if (areModsStale.value) return <Restart />;
  if (hangQuestion.value) return <AfterHang answer={hangQuestion.value} />;
  if (!isModError(failure)) return <>{children}</>;
  return (
    <Message title="A mod has failed">
      <p role="alert">{failure.message}</p>
      <p>
        Your work is safe. <a href="#/mods">Open Mods</a> to mend or disable it.
      </p>
      <Button label="Try again" onClick={recover} />
    </Message>
  );
}

function AfterHang({ answer }: { answer: (withMods: boolean) => void }): JSX.Element {
  return (
    <Message title="The game stopped responding last time">
      <p>
        A mod may be stuck in a loop. Your work is safe. <a href="#/mods">Open Mods</a> to mend or disable it.
      </p>
      <div class="dialog-actions">
        <Button label="Start without mods" kind="primary" onClick={() => answer(false)} />
        <Button label="Try with mods again" onClick={() => answer(true)} />
      </div>
    </Message>
  );
}

/** A screen keeps its rules for as long as the page lasts, so new mods take a reload. */
function Restart(): JSX.Element {
  const unsaved = useSignal<readonly string[]>([]);
  useEffect(() => {
    void prepareToReload().then((work) => {
      if (work.length === 0) reloadNow();
      unsaved.value = work;
    });
  }, []);
  if (unsaved.value.length === 0) return <Loading />;
  return (
    <Message title="Reload to use your new mods?">
      <p>That would lose {unsaved.value.join(', and ')}.</p>
      <div class="dialog-actions">
        <Button label="Keep the old mods for now" onClick={() => (areModsStale.value = false)} />
        <Button label="Reload" kind="danger" onClick={reloadNow} />
      </div>
    </Message>
  );
}
