import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import { Button, Dialog } from '../../../ui/index.ts';
import { makeLink, playProblem, type SharedItem } from '../../sharing/index.ts';
import { attempt, downloadItem, titleOf } from './shared-items.ts';

/** Some chat apps take no longer a message than this. */
const CHAT_LENGTH = 2000;

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

const PROMISES: Readonly<Record<SharedItem['kind'], string>> = {
  program: 'The link holds the program as it is now, comments and all.',
  arena: 'The link holds the arena as it is now.',
  match: 'The link holds both programs, the arena and the options, so it replays exactly.',
  melee: 'The link holds the programs, the teams, the arena and the options, so it replays exactly.',
};

interface OfferProps {
  readonly ruleset: Ruleset;
  readonly item: SharedItem;
}

interface ShareDialogProps extends OfferProps {
  readonly note?: string;
  readonly onClose: () => void;
}

export function ShareDialog({ ruleset, item, note, onClose }: ShareDialogProps): JSX.Element {
  const unplayable = playProblem(ruleset, item);
  return (
    <Dialog title={`Share this ${item.kind}`} onClose={onClose}>
      <strong>{titleOf(item)}</strong>
      {note && <p>{note}</p>}
      {unplayable ? (
        <p class="field-problem">
          This {item.kind} cannot be played yet. {unplayable}
        </p>
      ) : (
        <Offer ruleset={ruleset} item={item} />
      )}
    </Dialog>
  );
}

function Offer({ ruleset, item }: OfferProps): JSX.Element {
  const made = useMemo(() => attempt(() => makeLink(ruleset, item, location.href)), [item]);
  const save = (): void => downloadItem(ruleset, item);
  const hasInput = item.kind === 'program' && item.input;
  const promise = hasInput
    ? 'The link holds the program and its input as they are now.'
    : PROMISES[item.kind];
  if (made.problem === undefined) return <Link link={made.value} promise={promise} onDownload={save} />;
  return (
    <>
      <p class="field-problem">{made.problem}</p>
      <p>
        Send it as a file instead. It opens from{' '}
        {item.kind === 'match' || item.kind === 'melee'
          ? 'Match options, with “Open a shared match”'
          : 'the Open button of an editor'}
        .
      </p>
      <div class="dialog-actions">
        <Button icon="download" label="Download" kind="primary" onClick={save} />
      </div>
    </>
  );
}

interface LinkProps {
  readonly link: string;
  readonly promise: string;
  readonly onDownload: () => void;
}

function Link({ link, promise, onDownload }: LinkProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const news = useSignal('');
  useLayoutEffect(() => field.current?.setSelectionRange(0, link.length, 'backward'), [link]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      news.value = 'Copied.';
    } catch {
      // A page served over plain HTTP has no clipboard, and any page may be refused it.
      field.current?.focus();
      field.current?.select();
      news.value =
        'This browser will not copy it for you. It is selected: press Ctrl+C, or hold it and choose Copy.';
    }
  }

  return (
    <>
      <p class="muted">{promise} Nothing is uploaded.</p>
      <label class="field share-link">
        Link
        <input
          ref={field}
          type="text"
          readOnly
          autofocus
          value={link}
          onClick={() => field.current?.select()}
        />
      </label>
      {THIS_COMPUTER.test(location.hostname) && (
        <p class="muted">
          This address is your own computer's. Others can paste the link in their copy of the game, under
          Match options, “Open a shared match”.
        </p>
      )}
      {link.length > CHAT_LENGTH && (
        <p class="muted">
          It has {link.length.toLocaleString('en')} characters. If a chat app cuts it short, send the
          download.
        </p>
      )}
      <div class="dialog-actions">
        <p role="status">{news}</p>
        <Button icon="download" label="Download" onClick={onDownload} />
        <Button icon="copy" label="Copy link" kind="primary" onClick={copy} />
      </div>
    </>
  );
}
