import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import picture from '../../../../assets/pictures/town.svg';
import { Button } from '../../../ui/index.ts';
import { useKeptFocus } from '../sheet/kept-focus.ts';
import type { Session } from '../state/session.ts';
import { goldText } from '../widgets/naming.ts';
import type { Place } from './places.ts';

export interface PlacePanelProps {
  readonly session: Session;
  readonly place: Place;
  readonly onLeave: () => void;
}

/** Not a modal dialog, so that the party's cards stay within reach. */
export function PlacePanel({ session, place, onLeave }: PlacePanelProps): JSX.Element {
  const { name, greeting, wide, Inside } = place;
  const report = useSignal('');
  const inside = useKeptFocus();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    function onKeyDown({ key, repeat }: KeyboardEvent): void {
      if (key === 'Escape' && !repeat && !document.querySelector('dialog[open]')) onLeave();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <section class="place" aria-label={name}>
      <div class="place-front">
        <svg
          viewBox={`${wide[0] - 140} ${wide[1] - 270} 280 300`}
          preserveAspectRatio="xMidYMid slice"
          aria-hidden="true"
        >
          <image href={picture} x="-200" y="-700" width="1800" height="1310" />
        </svg>
        <h2 ref={heading} tabIndex={-1}>
          {name}
        </h2>
        <p class="flavour">{greeting}</p>
        <p class="place-purse">Purse: {goldText(session.game.party.gold)}</p>
        <Button label="Back to town" hint="Esc" onClick={onLeave} />
      </div>
      <div class="place-inside" ref={inside}>
        <Inside session={session} say={(text) => (report.value = text)} />
        <p class="report" role="status">
          {report.value}
        </p>
      </div>
    </section>
  );
}
