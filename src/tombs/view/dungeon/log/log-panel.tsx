import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TombsEvent } from '../../../rules/view.ts';
import type { EventPlayer } from '../playback/event-player.ts';
import { damageBreakdown } from './damage-breakdown.ts';
import { entryText, mergeLines, sumsOf } from './log-entries.ts';

function toneOf(event: TombsEvent): string {
  if (event.type === 'roundBegan') return 'round';
  if (event.type === 'found' && event.what === 'nothing') return 'plain';
  if (['battleEnded', 'looted', 'reached', 'found', 'rewarded', 'fetched'].includes(event.type))
    return 'news';
  const hurts =
    ['struck', 'harmed', 'afflicted', 'drained', 'died'].includes(event.type) &&
    'target' in event &&
    event.target.hero;
  return hurts || ['sprang', 'battleBegan', 'readied', 'transformed', 'robbed'].includes(event.type)
    ? 'harm'
    : 'plain';
}

/** The log of this trip. A hit expands to show its damage calculation. */
export function LogPanel({ eventPlayer }: { eventPlayer: EventPlayer }): JSX.Element {
  const { game } = eventPlayer.session.campaign;
  const lines = eventPlayer.log.value;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const observer = new ResizeObserver(() => element.scrollTo(0, element.scrollHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, [lines]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so it has to be reachable by keyboard
    <div class="log panel" role="log" aria-label="Log" tabIndex={0} ref={box}>
      {mergeLines(lines).map((entry) => {
        const { serial, event } = entry;
        return event.type === 'struck' ? (
          <details key={serial} class={`log-${toneOf(event)}`}>
            <summary>{entryText(game, entry)}</summary>
            {sumsOf(entry).map((sum, i) => (
              <p key={i}>{damageBreakdown(sum)}</p>
            ))}
          </details>
        ) : (
          <p key={serial} class={`log-${toneOf(event)}`}>
            {entryText(game, entry)}
          </p>
        );
      })}
    </div>
  );
}
