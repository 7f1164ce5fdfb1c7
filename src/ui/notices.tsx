import { computed, effect, signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';

interface Notice {
  readonly text: string;
  readonly tone: 'news' | 'refusal' | 'problem';
  readonly action?: { readonly label: string; readonly run: () => void };
  /** Whether it leads to the mods screen. */
  readonly isOfMods?: boolean;
}

const SHOWN_FOR = 6000;
const MOST = 3;

const notices = signal<readonly Notice[]>([]);

function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

function show(notice: Notice): void {
  if (notices.peek().some(({ text }) => text === notice.text)) return;
  const all = [...notices.peek(), notice];
  // When there are too many, a passing message goes before a warning does.
  const spare = all.length > MOST && (notices.peek().find(({ tone }) => tone !== 'problem') ?? all[0]);
  notices.value = all.filter((other) => other !== spare);
}

function flash(notice: Notice): () => void {
  show(notice);
  setTimeout(() => dismiss(notice), SHOWN_FOR);
  return () => dismiss(notice);
}

/** A passing message. Returns a function that takes it away early. */
export function tell(text: string, { isOfMods }: Pick<Notice, 'isOfMods'> = {}): () => void {
  return flash({ text, tone: 'news', isOfMods });
}

/** The same, to say why something was not done. */
export function refuse(text: string): () => void {
  return flash({ text, tone: 'refusal' });
}

/** Says that something has gone wrong. It stays until it is dismissed, by the player or by the function returned. */
export function warn(text: string, action?: Notice['action']): () => void {
  const notice: Notice = { text, tone: 'problem', action };
  show(notice);
  return () => dismiss(notice);
}

/** The same, for a trouble that can end: it is shown while the signals that `cause` reads give a text. */
export function warnWhile(cause: () => string | undefined, action?: Notice['action']): () => void {
  const text = computed(cause);
  return effect(() => (text.value ? warn(text.value, action) : undefined));
}

export function warnOfMod(text: string): void {
  show({ text, tone: 'problem', isOfMods: true });
}

/** For when the mods change, after which what was said of them may not hold. */
export function withdrawModWarnings(): void {
  notices.value = notices.peek().filter(({ tone, isOfMods }) => tone !== 'problem' || !isOfMods);
}

/** Tells the stylesheet how much of the bottom of the window the notices take, so that the screen ends above them. */
function keepRoomFor(dock: HTMLElement): () => void {
  const observer = new ResizeObserver(() =>
    document.documentElement.style.setProperty('--notices', `${dock.offsetHeight}px`),
  );
  observer.observe(dock);
  return () => observer.disconnect();
}

/** `children` are notices that manage themselves. */
export function Notices({ children }: { children?: ComponentChildren }): JSX.Element {
  const dock = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepRoomFor(dock.current as HTMLElement), []);
  return (
    <div class="notices" aria-live="polite" ref={dock}>
      {children}
      {notices.value.map((notice) => (
        <div
          key={notice.text}
          class={`notice notice-${notice.tone}`}
          role={notice.tone === 'problem' ? 'alert' : undefined}
        >
          <p>{notice.text}</p>
          {notice.isOfMods && (
            // biome-ignore lint/a11y/useValidAnchor: it does lead somewhere, and tidies up as it goes
            <a class="button" href="#/mods" onClick={() => dismiss(notice)}>
              Open Mods
            </a>
          )}
          {notice.action && <Button label={notice.action.label} onClick={notice.action.run} />}
          <Button icon="close" label="Dismiss" iconOnly kind="quiet" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
