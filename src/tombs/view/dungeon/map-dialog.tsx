import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Dialog } from '../../../ui/index.ts';
import { MAX_NOTE_LENGTH } from '../../rules/dungeon/exploring-commands.ts';
import { chartOf } from '../../rules/dungeon/sights.ts';
import type { Place } from '../../rules/maps.ts';
import { type Chart, NOTE_ICONS, type Note } from '../../rules/sights.ts';
import { Automap, MapLegend, PROP_NAMES } from '../automap/index.ts';
import type { Session } from '../state/session.ts';
import { Act } from '../widgets/act.tsx';
import { capitalised } from '../widgets/naming.ts';
import type { Director } from './director.ts';
import { codeOf } from './keys.ts';

function describeTile(chart: Chart, place: Place): string {
  const prop = chart.isSeen(place) && chart.prop(place);
  const isParty = chart.party?.x === place.x && chart.party.y === place.y;
  const parts = [isParty && 'the party', prop && PROP_NAMES[prop], !chart.isSeen(place) && 'not yet seen'];
  return [`${place.x}, ${place.y}`, ...parts.filter(Boolean)].join(' · ');
}

export function MapDialog({ director }: { director: Director }): JSX.Element {
  const { session } = director;
  const { game } = session;
  const selected = useSignal(game.place);
  const select = (change: Partial<Place>): void => {
    selected.value = { ...selected.value, ...change };
  };
  const place = selected.value;
  const chart = chartOf(game, place.depth);
  const depths = game.dungeon.seen.flatMap((seen, i) => (seen ? i + 1 : []));
  const close = (): void => void session.send({ type: 'closeMap' });

  function onKeyDown({ code, repeat, target }: KeyboardEvent): void {
    if (code === codeOf('map') && !repeat && !(target instanceof HTMLInputElement)) setTimeout(close);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears a key that bubbles up from the dialog
    <div onKeyDown={onKeyDown}>
      <Dialog title={`${game.mapOf(game.party.dungeon).name}, level ${place.depth}`} wide onClose={close}>
        <div class="map">
          <Automap chart={chart} selected={place} onSelect={select} />
          <div class="map-side">
            {game.saga.hardcore && (
              <p class="muted">This look cost a charge. {game.party.charges} left until town.</p>
            )}
            {depths.length > 1 && (
              <label class="select">
                Level
                <select
                  value={place.depth}
                  onChange={(event) => select({ depth: Number(event.currentTarget.value) })}
                >
                  {depths.map((depth) => (
                    <option key={depth}>{depth}</option>
                  ))}
                </select>
              </label>
            )}
            <p role="status">{describeTile(chart, place)}</p>
            <Button
              label="Travel there"
              kind="primary"
              disabledBecause={session.refusal({ type: 'travel', ...place })}
              onClick={() => director.travel(place)}
            />
            <NoteForm
              key={Object.values(place).join()}
              session={session}
              place={place}
              note={chart.note(place)}
            />
            <MapLegend />
          </div>
        </div>
      </Dialog>
    </div>
  );
}

function NoteForm({ session, place, note }: { session: Session; place: Place; note?: Note }): JSX.Element {
  const draft = useSignal<Note>(note ?? { icon: 'note', text: '' });
  const change = (fields: Partial<Note>): void => {
    draft.value = { ...draft.value, ...fields };
  };
  const command = { type: 'annotate', ...place, note: draft.value } as const;
  function submit(event: Event): void {
    event.preventDefault();
    session.send(command);
  }
  return (
    <form class="note-form" onSubmit={submit}>
      <input
        type="text"
        aria-label="Note"
        placeholder="A note for this tile"
        maxLength={MAX_NOTE_LENGTH}
        value={draft.value.text}
        onInput={(event) => change({ text: event.currentTarget.value })}
      />
      <div>
        <select
          aria-label="Icon"
          value={draft.value.icon}
          onChange={(event) => change({ icon: event.currentTarget.value as Note['icon'] })}
        >
          {NOTE_ICONS.map((icon) => (
            <option key={icon} value={icon}>
              {capitalised(icon)}
            </option>
          ))}
        </select>
        <Button label="Mark" disabledBecause={session.refusal(command)} />
        {note && (
          <Act
            session={session}
            command={{ ...command, note: null }}
            label="Rub out"
            onDone={() => change({ text: '' })}
          />
        )}
      </div>
    </form>
  );
}
