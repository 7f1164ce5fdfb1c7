import type { JSX } from 'preact';
import { Button, Dialog } from '../../../ui/index.ts';
import { lookOf, Portrait, stateOf } from '../art/index.ts';
import { narrate } from '../narration.ts';
import { goldText, listed } from '../wording.ts';
import type { EventPlayer } from './playback/event-player.ts';

/** How many lines of the log are repeated, to say how it came about. */
const LAST_MOMENTS = 2;

export function WipeDialog({ eventPlayer }: { eventPlayer: EventPlayer }): JSX.Element | null {
  const wipe = eventPlayer.wipe.value;
  if (!wipe) return null;
  const { game } = eventPlayer.session;
  const lastMoments = eventPlayer.log.value
    .filter(({ event }) => event.type !== 'battleEnded' && event.type !== 'roundBegan')
    .slice(-LAST_MOMENTS);
  const close = (): void => {
    eventPlayer.wipe.value = undefined;
  };
  return (
    <Dialog title="The party has fallen" wide class="dialog-wipe" onClose={close}>
      <p class="last-moments">{lastMoments.map(({ event }) => narrate(game, event)).join(' ')}</p>
      <ul class="headstones" aria-label="The fallen">
        {wipe.fallen.map((hero) => (
          <li key={hero.id}>
            <Portrait look={{ ...lookOf(game, hero), state: stateOf(game, hero, 0) }} size={68} />
            <strong translate={false}>{hero.name}</strong> {game.content.classes.get(hero.heroClass).title}{' '}
            {hero.level}
          </li>
        ))}
      </ul>
      <p>
        {listed(wipe.heroes)} {wipe.heroes.length === 1 ? 'lies' : 'lie'} on {wipe.where}, with{' '}
        {goldText(wipe.gold)}. The place is marked on the map.
      </p>
      <p class="muted">
        Another party can carry them home, or the Temple will fetch them for a steep fee. Recruits cost
        nothing.
      </p>
      <div class="dialog-actions">
        <Button label="Back to town" kind="primary" onClick={close} />
      </div>
    </Dialog>
  );
}
