import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, Dialog } from '../../../../ui/index.ts';
import { type Chart, chartOf, type Place, placeOf, tileOf } from '../../../rules/view.ts';
import { Automap, MapLegend, NoteIcon, PROP_NAMES, propsOnMap } from '../../automap/index.ts';
import type { AddedProp } from '../../extending/extension.ts';
import { addedPropsAt, addedPropsOn } from '../../extending/installed.ts';
import { codeOf } from '../input/bindings.ts';
import type { PartyControls } from '../party-controls.ts';
import { MapWindow } from './map-window.tsx';
import { NoteForm } from './note-form.tsx';

function tileSummary(chart: Chart, addedProps: readonly AddedProp[], place: Place): string {
  const prop = chart.isSeen(place) && chart.prop(place);
  const isParty = chart.party?.x === place.x && chart.party.y === place.y;
  const names = addedPropsAt(propsOnMap(chart, addedProps), place).map(({ kind }) => kind.name);
  const parts = [
    isParty && 'the party',
    prop && PROP_NAMES[prop],
    ...names,
    !chart.isSeen(place) && 'not yet seen',
  ];
  return [`${place.x}, ${place.y}`, ...parts.filter(Boolean)].join(' · ');
}

/** With `isNoting`, it opens ready for a note on the party's tile, and closes once that is made. */
export function MapDialog({
  controls,
  isNoting,
}: {
  controls: PartyControls;
  isNoting: boolean;
}): JSX.Element {
  const { session, walker } = controls;
  const { game } = session;
  const selected = useSignal(game.place);
  const select = (change: Partial<Place>): void => {
    selected.value = { ...selected.value, ...change };
  };
  const place = selected.value;
  const chart = chartOf(game, place.depth);
  const addedProps = addedPropsOn(game, place.depth);
  const depths = game.dungeon.seen.flatMap((seen, i) => (seen ? i + 1 : []));
  const close = (): void => void session.send({ type: 'closeMap' });
  const refusal = session.refusal({ type: 'travel', ...place });
  function travel(): void {
    if (refusal) return;
    close();
    walker.start({ name: `${place.x}, ${place.y} on level ${place.depth}`, goal: place });
  }

  const holder = useRef<HTMLDivElement>(null);
  const focusOn = (selector: string): void => holder.current?.querySelector<HTMLElement>(selector)?.focus();
  useLayoutEffect(() => focusOn(isNoting ? 'input[type="text"]' : '.automap'), []);

  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat, target, ctrlKey, metaKey } = event;
    if (repeat || ctrlKey || metaKey || (target instanceof HTMLInputElement && target.type === 'text'))
      return;
    const depth = Number(/^Digit(\d)$/.exec(code)?.[1]);
    if (code === codeOf('map')) close();
    else if (code === codeOf('note')) focusOn('input[type="text"]');
    else if (code === codeOf('use') || (code === 'Enter' && target instanceof HTMLCanvasElement)) travel();
    else if (depths.includes(depth)) select({ depth });
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const notes = Object.entries(game.dungeon.notes).map(([tile, note]) => ({
    at: placeOf(Number(tile)),
    ...note,
  }));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears a key that bubbles up from the dialog
    <div onKeyDown={onKeyDown} ref={holder}>
      <Dialog
        title={`${game.nameOf(game.party.dungeon)}, level ${place.depth}`}
        wide
        class="dialog-map"
        onClose={close}
      >
        <div class="map">
          <MapWindow selected={place}>
            <Automap
              chart={chart}
              marks={session.marks.value}
              addedProps={addedProps}
              selected={place}
              onSelect={select}
              onConfirm={travel}
            />
          </MapWindow>
          <div class="map-side">
            {game.progress.hardcore && (
              <p class="muted">This look cost a charge. {game.party.charges} left until town.</p>
            )}
            {depths.length > 1 && (
              <fieldset class="map-levels">
                <legend>Level</legend>
                {depths.map((depth) => (
                  <button
                    key={depth}
                    type="button"
                    class="button"
                    aria-label={`Level ${depth}`}
                    aria-pressed={depth === place.depth}
                    onClick={() => select({ depth })}
                  >
                    {depth}
                  </button>
                ))}
              </fieldset>
            )}
            <div class="map-tile">
              <p role="status">{tileSummary(chart, addedProps, place)}</p>
              <Button
                label="Travel there"
                kind="primary"
                hint="Or double-click the tile"
                disabledBecause={refusal}
                onClick={travel}
              />
            </div>
            <NoteForm
              key={tileOf(place)}
              session={session}
              place={place}
              note={chart.note(place)}
              onMarked={isNoting ? close : () => focusOn('.automap')}
            />
            <ul class="map-notes" aria-label="Notes">
              {notes.map(({ at, icon, text }) => (
                <li key={tileOf(at)}>
                  <button type="button" onClick={() => select(at)}>
                    <NoteIcon icon={icon} /> <span class="muted">Level {at.depth}</span>{' '}
                    {text || `${at.x}, ${at.y}`}
                  </button>
                </li>
              ))}
            </ul>
            <MapLegend chart={chart} addedProps={addedProps} />
          </div>
        </div>
      </Dialog>
    </div>
  );
}
