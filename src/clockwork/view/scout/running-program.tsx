import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { SourceListing } from '../../../tanks/view/parts/index.ts';
import type { InstructionSet, ProgramText } from '../../../vm/index.ts';

interface Props extends ProgramText {
  readonly set: InstructionSet;
  readonly line?: number;
  /** Whether to keep that line in view. At speed, the text would only flicker. */
  readonly isFollowed: boolean;
}

/** A program with one line marked. The text is coloured once, however often the mark moves. */
export function RunningProgram({ source, syntax, set, line, isFollowed }: Props): JSX.Element {
  const listing = useMemo(
    () => <SourceListing source={source} syntax={syntax} set={set} />,
    [source, syntax, set],
  );
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = panel.current;
    const row = box?.querySelector<HTMLElement>(`li:nth-child(${line ?? 0})`);
    if (!box || !row) return;
    row.setAttribute('aria-current', 'step');
    if (isFollowed) box.scrollTop = row.offsetTop - box.clientHeight / 2;
    return () => row.removeAttribute('aria-current');
  }, [line, isFollowed]);
  return (
    <div class="program-preview running-program">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls has to be reachable by keyboard */}
      <section aria-label="The scout's program" tabIndex={0} ref={panel}>
        {listing}
      </section>
    </div>
  );
}
