import type { JSX } from 'preact';
import { COMPASS, turned } from '../../../grid/index.ts';
import type { Game, SeenFace } from '../../rules/view.ts';
import { AURAS, chartOf, encounterOdds, patrolsInSight, surroundingsOf } from '../../rules/view.ts';
import { Automap, PROP_NAMES } from '../automap/index.ts';
import { addedPropsHere, addedPropsOn } from '../extending/installed.ts';
import { AURA_NAMES } from '../narration.ts';
import { counted, namesOf } from '../wording.ts';
import type { EventPlayer } from './playback/event-player.ts';

const DANGERS = ['low', 'rising', 'high', 'grave'];
const MINIMAP_RADIUS = 5;

const FACE_WORDS: Readonly<Record<SeenFace, string>> = {
  wall: 'a wall',
  open: 'open',
  door: 'a door',
  secret: 'a secret door',
  locked: 'a locked door',
  barred: 'a barred door',
};

/** Describes the view for screen readers. */
function describeView(game: Game): string {
  const { party, face, prop, light } = surroundingsOf(game);
  const [ahead, right, left] = [0, 1, -1].map(
    (quarters) => FACE_WORDS[face(party, turned(party.direction, quarters))],
  );
  const here = prop(party);
  const extras = [
    light === 0 && 'It is dark.',
    here && `Here: ${PROP_NAMES[here]}.`,
    ...addedPropsHere(game).map(({ kind }) => `Here: ${kind.name}.`),
    patrolsInSight(game).length > 0 && 'A monster is in sight.',
  ];
  return [
    `Facing ${COMPASS[party.direction]}. Ahead: ${ahead}. Left: ${left}. Right: ${right}.`,
    ...extras.filter(Boolean),
  ].join(' ');
}

/** The level, compass, danger gauge, auras and minimap, laid over the view. */
export function ViewHud({ eventPlayer }: { eventPlayer: EventPlayer }): JSX.Element {
  const { session } = eventPlayer;
  const { game } = session;
  const { party, place, progress } = game;
  const odds = encounterOdds(party.danger);
  const danger = Math.min(DANGERS.length - 1, Math.ceil(odds / 4));
  return (
    <>
      <p id="view-account" class="visually-hidden" aria-live="polite">
        {!eventPlayer.isHurrying.value && describeView(game)}
      </p>
      <div class="view-hud">
        <p class="bearing">
          Level {place.depth} · {COMPASS[party.facing]}
        </p>
        <p
          class={`danger danger-${danger}`}
          style={{ '--share': Math.min(1, party.danger / 64) }}
          title="Encounters grow likelier with each step"
        >
          Danger: {DANGERS[danger]}
        </p>
        {AURAS.filter((aura) => party.auras[aura]).map((aura) => (
          <p key={aura} class="aura">
            {AURA_NAMES[aura]} · {counted(party.auras[aura] ?? 0, 'step')}
          </p>
        ))}
        {party.carried.length > 0 && <p>Carrying {namesOf(game.heroesOf(party.carried))}</p>}
      </div>
      {!progress.hardcore && (
        <button
          type="button"
          class="minimap"
          tabIndex={-1}
          title="Open the map"
          onClick={() => session.send({ type: 'openMap' })}
        >
          <Automap
            chart={chartOf(game, place.depth)}
            marks={session.marks.value}
            addedProps={addedPropsOn(game)}
            radius={MINIMAP_RADIUS}
          />
        </button>
      )}
    </>
  );
}
