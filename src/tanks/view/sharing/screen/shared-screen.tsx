import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Ruleset } from '../../../../engine/index.ts';
import { Button, chooseFiles, readUpTo } from '../../../../ui/index.ts';
import {
  MAX_SHARED_BYTES,
  makeLink,
  readLink,
  readMatchFile,
  type SharedItem,
} from '../../../sharing/index.ts';
import { attempt, type ValueOrProblem } from '../shared-items.ts';
import { SharedItemView } from './shared-item-view.tsx';

/** The address with no link in it. */
const BARE = /^#\/*shared\/*$/i;

function rulesetFor(item: SharedItem, ours: Ruleset): Ruleset {
  return ('ruleset' in item && item.ruleset) || ours;
}

export function loadSharedScreen(ruleset: Ruleset): () => JSX.Element {
  return () => <SharedScreen ruleset={ruleset} />;
}

/** Shows what the address holds, or else asks for a link. */
function SharedScreen({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const read = (): ValueOrProblem<SharedItem> | undefined =>
    BARE.test(location.hash) ? undefined : attempt(() => readLink(ruleset, location.hash));
  const opened = useSignal(useMemo(read, []));
  useLayoutEffect(() => {
    const follow = (): void => {
      opened.value = read();
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  /** The item goes in the address if it fits, so that Back and a reload work. */
  function show(item: SharedItem): void {
    const link = attempt(() => makeLink(rulesetFor(item, ruleset), item, ''));
    if (link.problem === undefined) location.hash = link.value;
    else opened.value = { value: item };
  }

  const found = opened.value;
  if (found && found.problem === undefined)
    return (
      <SharedItemView key={location.hash} ruleset={rulesetFor(found.value, ruleset)} item={found.value} />
    );
  return <LinkForm key={location.hash} ruleset={ruleset} refusal={found?.problem} onOpen={show} />;
}

interface FormProps {
  readonly ruleset: Ruleset;
  /** Why the link in the address did not open. */
  readonly refusal?: string;
  readonly onOpen: (item: SharedItem) => void;
}

function LinkForm({ ruleset, refusal, onOpen }: FormProps): JSX.Element {
  const problem = useSignal('');

  function submit(event: Event): void {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget as HTMLFormElement).get('link'));
    const found = attempt(() => readLink(ruleset, text));
    if (found.problem === undefined) onOpen(found.value);
    else problem.value = found.problem;
  }

  async function openFile(): Promise<void> {
    const [file] = await chooseFiles('.json,.txt,application/json');
    if (!file) return;
    try {
      onOpen(readMatchFile(ruleset, await readUpTo(file, MAX_SHARED_BYTES)));
    } catch (error) {
      problem.value = `${file.name} was not opened. ${(error as Error).message}`;
    }
  }

  return (
    <main class="page link-page">
      <h1>{refusal ? 'This link did not open' : 'Open a shared link'}</h1>
      {refusal && (
        <p class="link-refusal" role="alert">
          {refusal}
        </p>
      )}
      <form class="panel" onSubmit={submit}>
        <label class="field share-link">
          Paste a link
          <textarea name="link" rows={4} spellcheck={false} />
        </label>
        <p class="muted">It may be split over lines, or be from another copy of the game.</p>
        <p class="field-problem" role="status">
          {problem}
        </p>
        <div class="dialog-actions">
          <Button icon="upload" label="Open a match file…" onClick={openFile} />
          <Button label="Open link" kind="primary" />
        </div>
      </form>
      <p class="muted">
        Opening a link never changes your own work. <a href="#/tanks">Go to Assembly Tanks</a>
      </p>
    </main>
  );
}
