import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog } from '../../../ui/index.ts';
import {
  type Arena,
  arenasByPair,
  SIDE_NAMES,
  SIDES,
  seedProblem,
  startOf,
  turnLimitProblem,
} from '../../index.ts';
import { chooseArenaFile } from '../arena-editor/own-arenas.ts';
import { arenaEditorLink } from '../sharing/hand-over.ts';
import { downloadItem } from '../sharing/shared-items.ts';
import { pairOf } from '../state/arena-choice.ts';
import type { ScreenState } from '../state/screen-state.ts';
import { wholeNumber } from './whole-number.ts';

export function OptionsDialog({ state, onClose }: { state: ScreenState; onClose: () => void }): JSX.Element {
  const [opened] = useState(state.options.peek());
  const form = useSignal({
    ...opened,
    seed: String(opened.seed),
    turnLimit: String(opened.turnLimit),
    fileProblem: '',
  });
  const change = (fields: Partial<typeof form.value>): void => {
    form.value = { ...form.value, ...fields };
  };
  const { arena, pair, core, fileProblem } = form.value;
  const isMelee = opened.tanks !== undefined;
  const [seed, turnLimit] = [wholeNumber(form.value.seed), wholeNumber(form.value.turnLimit)];

  async function chooseArena(): Promise<void> {
    const chosen = await chooseArenaFile();
    const problem = chosen.problem ?? (chosen.arena && state.whyNot({ arena: chosen.arena }));
    change({
      fileProblem: problem ?? '',
      ...(chosen.arena && !problem && { arena: chosen.arena, pair: undefined }),
    });
  }

  function submit(event: Event): void {
    event.preventDefault();
    state.changeOptions({
      seed,
      turnLimit,
      core,
      pair,
      ...(arena !== opened.arena && { arena, ownArena: arena }),
    });
    onClose();
  }

  return (
    <Dialog title="Match options" onClose={onClose}>
      <form onSubmit={submit}>
        <NumberField
          label="Seed"
          help="The same seed gives RAND the same numbers."
          text={form.value.seed}
          problem={seedProblem(seed)}
          onInput={(text) => change({ seed: text })}
        />
        <NumberField
          label="Turn limit"
          help="After this many turns, more HP wins."
          text={form.value.turnLimit}
          problem={turnLimitProblem(turnLimit)}
          onInput={(text) => change({ turnLimit: text })}
        />
        {!isMelee && arena.pairs && (
          <label class="field">
            Start pair
            <select
              value={pairOf(form.value)}
              onChange={({ currentTarget: { selectedIndex } }) =>
                change({ pair: selectedIndex > 0 ? selectedIndex + 1 : undefined })
              }
            >
              {arenasByPair(arena).map((each, at) => (
                <option key={at} value={at + 1}>
                  {`${at + 1}: ${describeStarts(each)}`}
                </option>
              ))}
            </select>
            <span class="muted">Tournaments and the ladder play them all.</span>
          </label>
        )}
        <label class="check">
          <input
            type="checkbox"
            checked={core}
            onChange={(event) => change({ core: event.currentTarget.checked })}
          />
          Allow only the 15 core instructions
        </label>
        <fieldset class="arena-file">
          <legend>
            Arena: <bdi>{arena.name}</bdi>
          </legend>
          <Button icon="upload" label="Open an arena file…" onClick={chooseArena} />
          <Button
            icon="download"
            label="Download"
            onClick={() => downloadItem(state.ruleset, { kind: 'arena', arena })}
          />
          <p class="field-problem" role="status">
            {fileProblem}
          </p>
        </fieldset>
        <p class="options-links">
          <a href={arenaEditorLink(state)}>Draw an arena</a> · <a href="#/shared">Open a shared match</a> ·{' '}
          {isMelee ? <a href="#/tanks">Back to the duel</a> : <a href="#/melee">Set up a melee</a>}
        </p>
        <div class="dialog-actions">
          {state.begun.value && <p class="muted">A change clears the field.</p>}
          <Button label="Cancel" onClick={onClose} />
          <Button
            label="Apply"
            kind="primary"
            disabledBecause={seedProblem(seed) ?? turnLimitProblem(turnLimit)}
          />
        </div>
      </form>
    </Dialog>
  );
}

function describeStarts(arena: Arena): string {
  return SIDES.map(
    (side) => `${SIDE_NAMES[side]} at ${startOf(arena, side).x}, ${startOf(arena, side).y}`,
  ).join('; ');
}

interface NumberFieldProps {
  readonly label: string;
  readonly help: string;
  readonly text: string;
  readonly problem?: string;
  readonly onInput: (text: string) => void;
}

function NumberField({ label, help, text, problem, onInput }: NumberFieldProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        inputMode="numeric"
        maxLength={20}
        value={text}
        aria-invalid={problem !== undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <span class={problem ? 'field-problem' : 'muted'}>{problem ?? help}</span>
    </label>
  );
}
