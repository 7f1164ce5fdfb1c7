import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { markAncestors } from '../../../ui/index.ts';
import { Choices } from './choices.tsx';
import { FinalDebugger } from './final-debugger.tsx';
import { leaveFullScreen } from './full-screen.ts';
import { ShowPage } from './show-page.tsx';
import type { Presentation } from './state/presentation.ts';

interface FinalScreenProps {
  readonly presentation: Presentation;
  /** Whether the tournament's results may still be on their way. */
  readonly isLoading: boolean;
}

/** It stands in for the whole tournament screen, so that no standing and no name is behind it. */
export function FinalScreen({ presentation, isLoading }: FinalScreenProps): JSX.Element {
  useLayoutEffect(() => leaveFullScreen, []);
  const show = presentation.show.value;
  const match = show?.isDebugging.value && show.match.value;
  return (
    <div ref={markAncestors('final')}>
      {!show && <Choices presentation={presentation} isLoading={isLoading} />}
      {show && match && <FinalDebugger show={show} match={match} />}
      {show && !match && <ShowPage show={show} onLeave={() => presentation.close()} />}
    </div>
  );
}
