import type { JSX } from 'preact';
import {
  type BuildingProps,
  CommandButton,
  capitalised,
  goldText,
} from '../../../tombs/view/extending/index.ts';
import type { ClockworkState, Scout } from '../../rules/view.ts';
import {
  clockworkOf,
  fetchingPrice,
  gainOf,
  PART_NAMES,
  PARTS,
  repairPrice,
  SCOUT_PRICE,
} from '../../rules/view.ts';
import { ScoutPicture } from '../art/scout-picture.tsx';
import { order } from '../commands.ts';
import { Gauges } from '../scout/gauges.tsx';
import { whereItLies } from '../scout/wording.ts';

interface Service {
  readonly type: 'buyScout' | 'sendForScout' | 'repairScout';
  readonly label: string;
  readonly price: number;
  readonly pitch: string;
  readonly done: () => string;
}

/** The one thing that can be done for the scout now, if anything. */
function serviceFor(clockwork: ClockworkState, scout?: Scout): Service | undefined {
  if (!scout) {
    const pitch = 'It runs ahead of the party, and brings back a map. No programming is needed.';
    return {
      type: 'buyScout',
      label: 'Buy the scout',
      price: SCOUT_PRICE,
      pitch,
      done: () => 'The scout is yours, wound and loaded.',
    };
  }
  if (scout.status === 'lying') {
    const pitch = `${whereItLies(clockwork.game, scout)} Walk there to pick it up, or have it fetched.`;
    return {
      type: 'sendForScout',
      label: 'Send for it',
      price: fetchingPrice(scout),
      pitch,
      done: () => `The scout is back on the bench. ${gainOf(scout)}`,
    };
  }
  if (scout.dents === 0) return undefined;
  const pitch = clockwork.hpOf(scout) > 0 ? 'A patrol has dented it.' : 'It is smashed, and will not run.';
  return {
    type: 'repairScout',
    label: 'Repair it',
    price: repairPrice(scout),
    pitch,
    done: () => 'The scout is as good as new.',
  };
}

export function Bench({ session, say }: BuildingProps): JSX.Element {
  const clockwork = clockworkOf(session.game);
  const { scout, parts } = clockwork;
  const { spring, maxHp } = clockwork.build;
  const service = serviceFor(clockwork, scout);
  return (
    <div class="bench">
      <div class="bench-top">
        <ScoutPicture parts={parts} isDented={Boolean(scout?.dents)} isAway={scout?.status === 'lying'} />
        <div>
          <h3>{scout ? 'Your scout' : 'A clockwork scout'}</h3>
          <Gauges
            turnsLeft={scout?.status === 'lying' ? scout.spring - scout.turn : spring}
            spring={spring}
            hp={scout ? clockwork.hpOf(scout) : maxHp}
            maxHp={maxHp}
          />
        </div>
      </div>
      <p>{service?.pitch ?? 'It is ready to run. Below ground, choose Scout to let it loose.'}</p>
      {service && (
        <div class="entry-actions">
          <span class="price">{goldText(service.price)}</span>
          <CommandButton
            session={session}
            label={service.label}
            kind="primary"
            command={order({ type: service.type })}
            onDone={() => say(service.done())}
          />
        </div>
      )}
      {parts.length === 0 ? (
        <p class="muted">Better parts are locked in the sentry vaults, three to a dungeon.</p>
      ) : (
        <ul class="bench-parts" aria-label="Parts">
          {PART_NAMES.filter((part) => parts.includes(part)).map((part) => {
            const many = parts.filter((each) => each === part).length;
            return (
              <li key={part}>
                <strong>
                  {capitalised(PARTS[part].title)}
                  {many > 1 && ` × ${many}`}.
                </strong>{' '}
                <span class="muted">
                  {many > 1 && 'For each: '}
                  {PARTS[part].effect}
                </span>
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}
