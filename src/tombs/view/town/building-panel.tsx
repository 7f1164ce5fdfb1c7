import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import picture from '../../../../assets/pictures/town.svg';
import { Button, isDialogOpen, markAncestors } from '../../../ui/index.ts';
import { lookOf, Portrait } from '../art/index.ts';
import type { Session } from '../session.ts';
import { goldText } from '../wording.ts';
import type { Offer } from './building-tabs.tsx';
import type { Building } from './buildings.ts';
import { type Levelled, LevelUpDialog } from './inn/level-up-dialog.tsx';
import type { BuildingName } from './shopkeepers.tsx';

export interface BuildingPanelProps {
  readonly session: Session;
  readonly building: Building;
  readonly onVisit: (building: BuildingName) => void;
  readonly onLeave: () => void;
}

/** Not a modal dialog, so that the party's cards stay within reach. */
export function BuildingPanel({ session, building, onVisit, onLeave }: BuildingPanelProps): JSX.Element {
  const { name, shopkeeper, wide, image, Inside } = building;
  const { party, progress } = session.game;
  const report = useSignal<{ text: string; offer?: Offer }>({ text: '' });
  const gains = useSignal<readonly Levelled[]>([]);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    function onKeyDown({ key, repeat }: KeyboardEvent): void {
      if (key === 'Escape' && !repeat && !isDialogOpen()) onLeave();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  useLayoutEffect(
    () =>
      session.listen((events) => {
        gains.value = [...gains.value, ...events.filter((event) => event.type === 'levelled')];
      }),
    [session],
  );

  const { text, offer } = report.value;
  return (
    <section
      class="building"
      ref={markAncestors('building')}
      aria-label={name}
      style={{ '--hue': shopkeeper.look.tint }}
    >
      <div class="building-front">
        <svg
          viewBox={`${wide[0] - 150} ${wide[1] - 235} 300 270`}
          preserveAspectRatio="xMidYMid slice"
          aria-hidden="true"
        >
          <image href={picture} x="-200" y="-700" width="1800" height="1310" />
          {image && <image href={image} x={wide[0] - 110} y={wide[1] - 250} width="220" height="270" />}
        </svg>
        <Portrait look={lookOf(session.game, shopkeeper.look)} size={96} />
        <h2 ref={heading} tabIndex={-1}>
          {name}
        </h2>
        <p class="flavour">
          “{shopkeeper.sayings[progress.trips % shopkeeper.sayings.length]}” <small>{shopkeeper.name}</small>
        </p>
        <p class="building-purse">Purse: {goldText(party.gold)}</p>
        <Button label="Back to town" hint="Esc" onClick={onLeave} />
      </div>
      <div class="building-inside">
        <Inside
          session={session}
          say={(said, offered) => (report.value = { text: said.trim(), offer: offered })}
          visit={onVisit}
          isBusy={gains.value.length > 0}
        />
        <div class="building-report" data-shown={text !== ''}>
          <p class="report" role="status">
            {text}
          </p>
          {offer && <Button {...offer} />}
        </div>
      </div>
      {gains.value.length > 0 && (
        <LevelUpDialog session={session} gains={gains.value} onClose={() => (gains.value = [])} />
      )}
    </section>
  );
}
