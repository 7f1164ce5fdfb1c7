import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Mark, marksOf } from '../../../engine/index.ts';
import { turned } from '../../../grid/index.ts';
import { Tint } from '../../../ui/index.ts';
import { chartOf, patrolsInSight, surroundingsOf } from '../../rules/dungeon/sights.ts';
import { AURAS } from '../../rules/lore/powers.ts';
import type { SeenFace } from '../../rules/sights.ts';
import type { Game } from '../../rules/state/game.ts';
import { encounterOdds } from '../../rules/systems/dungeon-system.ts';
import { Automap, PROP_NAMES } from '../automap/index.ts';
import { fixturesHere, fixturesOn } from '../extending/installed.ts';
import { counted, namesOf } from '../sheet/wording.ts';
import { ModHud } from '../widgets/mod-hud.tsx';
import { keyName } from './bindings.ts';
import type { Director } from './director.ts';
import { FoePlates } from './foe-plates.tsx';
import type { Helm } from './helm.ts';
import { AURA_NAMES } from './narration.ts';

const COMPASS = ['east', 'south', 'west', 'north'];
const DANGERS = ['Quiet', 'Uneasy', 'Stirring', 'Close'];
const MINIMAP_RADIUS = 5;

const FACE_WORDS: Readonly<Record<SeenFace, string>> = {
  wall: 'a wall',
  open: 'open',
  door: 'a door',
  secret: 'a secret door',
  locked: 'a locked door',
  barred: 'a barred door',
};

/** The view, for those who cannot see it. */
function describeView(game: Game): string {
  const { party, face, prop, light } = surroundingsOf(game);
  const [ahead, right, left] = [0, 1, -1].map(
    (quarters) => FACE_WORDS[face(party, turned(party.direction, quarters))],
  );
  const here = prop(party);
  const extras = [
    light === 0 && 'It is dark.',
    here && `Here: ${PROP_NAMES[here]}.`,
    ...fixturesHere(game).map(({ kind }) => `Here: ${kind.name}.`),
    patrolsInSight(game).length > 0 && 'A monster is in sight.',
  ];
  return [
    `Facing ${COMPASS[party.direction]}. Ahead: ${ahead}. Left: ${left}. Right: ${right}.`,
    ...extras.filter(Boolean),
  ].join(' ');
}

/** The first-person view, and what is laid over it. */
export function Viewport({ helm }: { helm: Helm }): JSX.Element {
  const { director } = helm;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => director.stage.showIn(holder.current as HTMLElement), [director]);
  const { game } = director.session;
  const marks = marksOf(game.world);
  const inBattle = game.battle !== undefined || director.playing.value !== undefined;
  return (
    <div
      class="viewport"
      onPointerDown={() => helm.interrupt()}
      data-hurrying={director.isHurrying.value || undefined}
    >
      <div
        class="viewport-canvas"
        ref={holder}
        role="img"
        aria-label="The dungeon"
        aria-describedby="view-account"
      />
      {director.scene.isBlank.value && <p class="darkness">Your eyes grow used to the dark…</p>}
      <Tint marks={marks} />
      {game.party.dungeon !== 0 && !inBattle && <Instruments director={director} marks={marks} />}
      {inBattle && <FoePlates game={game} reports={director.reports.value} />}
      <ModHud session={director.session} marks={marks} />
      <BulletinCard director={director} />
    </div>
  );
}

/** The log tells the same, so it is not a live region. */
function BulletinCard({ director }: { director: Director }): JSX.Element | null {
  const bulletin = director.bulletin.value;
  if (!bulletin) return null;
  const { title, text, tone } = bulletin;
  const hasUpgrade = tone === 'news' && !director.session.refusal({ type: 'equipBest' });
  return (
    <p class={`bulletin bulletin-${tone}`}>
      {title && <strong>{title}</strong>} {text}
      {hasUpgrade && (
        <span>
          There is better gear in the packs: Equip best <kbd>{keyName('equip')}</kbd>
        </span>
      )}
    </p>
  );
}

function Instruments({ director, marks }: { director: Director; marks: readonly Mark[] }): JSX.Element {
  const { session } = director;
  const { game } = session;
  const { party, place, saga } = game;
  const odds = encounterOdds(party.danger);
  const danger = Math.min(DANGERS.length - 1, Math.ceil(odds / 4));
  return (
    <>
      <p id="view-account" class="visually-hidden" aria-live="polite">
        {!director.isHurrying.value && describeView(game)}
      </p>
      <div class="instruments">
        <p class="bearing">
          Level {place.depth} · {COMPASS[party.facing]}
        </p>
        <p
          class={`danger danger-${danger}`}
          style={{ '--share': Math.min(1, party.danger / 64) }}
          title="Encounters grow likelier with each step"
        >
          {DANGERS[danger]}
        </p>
        {AURAS.filter((aura) => party.auras[aura]).map((aura) => (
          <p key={aura} class="aura">
            {AURA_NAMES[aura]} · {counted(party.auras[aura] ?? 0, 'step')}
          </p>
        ))}
        {party.carried.length > 0 && <p>Carrying {namesOf(game.heroesOf(party.carried))}</p>}
      </div>
      {!saga.hardcore && (
        <button
          type="button"
          class="minimap"
          tabIndex={-1}
          title="Open the map"
          onClick={() => session.send({ type: 'openMap' })}
        >
          <Automap
            chart={chartOf(game, place.depth)}
            marks={marks}
            fixtures={fixturesOn(game)}
            radius={MINIMAP_RADIUS}
          />
        </button>
      )}
    </>
  );
}
