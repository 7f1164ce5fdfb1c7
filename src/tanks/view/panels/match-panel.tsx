import type { JSX } from 'preact';
import type { SharedItem } from '../../sharing/index.ts';
import { DebugBar, Status } from '../debugger/debug-bar.tsx';
import { MatchTimeline } from '../debugger/match-timeline.tsx';
import type { MatchController } from '../match-controller.ts';
import { cameraOf } from '../state/match-options.ts';
import { FieldPanel, Result } from './field-panel.tsx';
import { MatchBar } from './match-bar.tsx';
import { Transport } from './transport.tsx';

interface MatchPanelProps {
  readonly controller: MatchController;
  /** Gives the match, to be shared. */
  readonly item: () => SharedItem;
}

/** The field, with its bar above, and its transport and the debugger's controls below. */
export function MatchPanel({ controller: { state, debug, isWatching }, item }: MatchPanelProps): JSX.Element {
  const { playback, options } = state;
  // The field grows over the place where Run was, so a second click there must still pause.
  const toggle = (): void => {
    if (isWatching.value && state.resumable.value) debug.toggle();
  };
  return (
    <section class="arena panel" aria-label="Match">
      <MatchBar state={state} item={item} />
      <FieldPanel
        playback={playback}
        camera={() => cameraOf(options.value)}
        chosen={() => debug.tank.value}
        onClick={toggle}
      >
        {!debug.isOpen.value && <Result playback={playback} />}
      </FieldPanel>
      <Transport
        debug={debug}
        start={state.resumable.value ? 'Resume' : 'Run'}
        speed={options.value.speed}
        onSpeed={(speed) => state.changeOptions({ speed })}
        onReset={() => state.reset()}
        hasKeys
      />
      {debug.isOpen.value && (
        <>
          <MatchTimeline debug={debug} isBlank={!state.begun.value && state.isAnyStale.value} />
          <DebugBar debug={debug} />
          <Status debug={debug} />
        </>
      )}
    </section>
  );
}
