import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from '../state/session.ts';
import { Act } from '../widgets/act.tsx';
import { PlacePanel } from './place-panel.tsx';
import { PLACES, type Place } from './places.ts';

export function TownScreen({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const open = useSignal<Place | undefined>(undefined);
  const left = useRef<Place | undefined>(undefined);
  const doorLeft = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => doorLeft.current?.focus(), [open.value]);

  function leave(): void {
    left.current = open.value;
    open.value = undefined;
  }

  const { id } = game.dungeons.find((dungeon) => dungeon.id === game.saga.lastDungeon) ?? game.dungeons[0];
  return (
    <div class="town">
      {open.value ? (
        <PlacePanel session={session} place={open.value} onLeave={leave} />
      ) : (
        <div class="town-view">
          <nav class="town-streets" aria-label="Town">
            <div class="town-next">
              {game.members.length === 0 ||
              (game.saga.trips === 0 && !session.refusal({ type: 'recruitParty' })) ? (
                <Act
                  session={session}
                  kind="primary"
                  label={game.members.length === 0 ? 'Recruit a party' : 'Recruit the rest of the party'}
                  command={{ type: 'recruitParty' }}
                />
              ) : (
                <Act
                  session={session}
                  kind="primary"
                  label={`Enter ${game.mapOf(id).name}`}
                  command={{ type: 'enter', dungeon: id }}
                />
              )}
            </div>
            {PLACES.map((place, i) => {
              const { name, wide, tall } = place;
              const news = place.news?.(game);
              return (
                <button
                  key={name}
                  ref={place === left.current ? doorLeft : undefined}
                  type="button"
                  class="town-door"
                  style={{
                    '--wide-x': wide[0],
                    '--wide-y': wide[1],
                    '--tall-x': tall[0],
                    '--tall-y': tall[1],
                  }}
                  aria-label={name}
                  aria-describedby={news && `town-news-${i}`}
                  onClick={() => (open.value = place)}
                >
                  {news && (
                    <span id={`town-news-${i}`} class="town-news" aria-hidden="true">
                      {news}
                    </span>
                  )}
                  <span class="town-sign">{name}</span>
                </button>
              );
            })}
          </nav>
        </div>
      )}
    </div>
  );
}
