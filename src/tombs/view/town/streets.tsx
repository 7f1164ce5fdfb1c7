import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useShortcuts } from '../../../ui/index.ts';
import type { Session } from '../session.ts';
import { Hint } from '../widgets/hint.tsx';
import { buildingsInPicture, sideStreetsOf } from './buildings.ts';
import { SetOut } from './edge/set-out.tsx';

interface StreetsProps {
  readonly session: Session;
  /** Its door takes the focus. */
  readonly cameFrom?: string;
  readonly onVisit: (building: string) => void;
}

/** The tenth door has the key after 9. */
const keyOf = (door: number): string => `${(door + 1) % 10}`;

/** The picture of the town, with a door for each building. */
export function Streets({ session, cameFrom, onVisit }: StreetsProps): JSX.Element {
  const doorLeft = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => doorLeft.current?.focus(), []);
  const doors = useMemo(buildingsInPicture, []);
  useShortcuts(
    useMemo(() => doors.map(({ name }, i) => ({ keys: keyOf(i), does: name, run: () => onVisit(name) })), []),
  );
  const sideStreets = sideStreetsOf(session.game);
  return (
    <div class={cameFrom ? 'town-view' : 'town-view town-arrival'}>
      <nav class="town-streets" aria-label="Town">
        <div class="town-next">
          <SetOut session={session} kind="primary" />
        </div>
        {doors.map(({ name, wide, tall, image, news: newsOf }, i) => {
          const news = newsOf?.(session);
          return (
            <button
              key={name}
              ref={name === cameFrom ? doorLeft : undefined}
              type="button"
              class={`town-door${name === 'Town square' ? ' town-square' : ''}${image ? ' town-added' : ''}`}
              style={{ '--wide-x': wide[0], '--wide-y': wide[1], '--tall-x': tall[0], '--tall-y': tall[1] }}
              aria-label={name}
              aria-keyshortcuts={keyOf(i)}
              aria-describedby={news && `town-news-${i}`}
              onClick={() => onVisit(name)}
            >
              {image && <img src={image} alt="" />}
              {news && (
                <span id={`town-news-${i}`} class="town-news" aria-hidden="true">
                  {news}
                </span>
              )}
              <span class="town-sign" data-shortcut={keyOf(i)}>
                {name}
              </span>
            </button>
          );
        })}
      </nav>
      {sideStreets.length > 0 && (
        <nav class="side-streets" aria-label="Side streets">
          {sideStreets.map(({ id, name }) => (
            <button
              key={id}
              ref={id === cameFrom ? doorLeft : undefined}
              type="button"
              class="town-sign"
              onClick={() => onVisit(id)}
            >
              {name}
            </button>
          ))}
        </nav>
      )}
      <StreetHint session={session} />
    </div>
  );
}

function StreetHint({ session }: { session: Session }): JSX.Element {
  const { progress, members } = session.game;
  if (progress.trips > 0 && members.length > 0)
    return (
      <Hint id="town-square">
        Home again. The town square heals, rests, identifies and sells in one visit.
      </Hint>
    );
  return members.length === 0 ? (
    <Hint id="town-recruit">
      Recruit a ready party for nothing, or make your own at the training grounds.
    </Hint>
  ) : (
    <Hint id="town-set-out">
      They are armed and ready. The tavern has paid work, and a card opens its hero.
    </Hint>
  );
}
