import type { JSX } from 'preact';
import { Button, type Shortcut } from '../../../ui/index.ts';
import { MAX_PAIRS, MAX_TANKS, SIDE_NAMES, SIDES } from '../../index.ts';
import { isStartKind, type Painter, type Tool } from './painter.ts';
import type { Ink, Symmetry } from './painting.ts';
import { isFull } from './start-editing.ts';

export interface ToolOption<T> {
  readonly value: T;
  readonly label: string;
  /** Strokes on a 16 × 16 grid. */
  readonly icon?: string;
}

const TANK = 'M2 4h9v8H2zM7 8h7.5M1 4h11M1 12h11';
const ENDS = 'Drag from one corner to the other, or press each in turn.';
const START = 'Press a tile to start there. Press the tank to turn it.';

const MOVE = 'Drag one to move it, or press it to turn it.';
const FULL = {
  pairs: `An arena has ${MAX_PAIRS} pairs at most. ${MOVE}`,
  spawns: `All ${MAX_TANKS} spawns are placed. ${MOVE}`,
};
const REMOVE = {
  pairs: 'Press a start to remove its pair. One pair always stays.',
  spawns: 'Press a spawn to remove it. A melee needs two, so the last two go together.',
};

const TOOLS: readonly (ToolOption<Tool> & { help: string })[] = [
  {
    value: 'brush',
    label: 'Brush',
    icon: 'M2 12c2-9 5-9 6-4s4 5 6-4',
    help: 'Drag to paint. Drag a tank to move it, or press it to turn it.',
  },
  {
    value: 'line',
    label: 'Line',
    icon: 'M2.5 13.5l11-11',
    help: 'Drag from one end to the other, or press each in turn.',
  },
  { value: 'box', label: 'Box', icon: 'M2.5 3.5h11v9h-11z', help: ENDS },
  {
    value: 'block',
    label: 'Block',
    icon: 'M2.5 3.5h11v9h-11zM2.5 8.5l5-5M3.5 12.5l9-9M8.5 12.5l5-5',
    help: ENDS,
  },
  { value: 'blue', label: 'Blue', icon: TANK, help: START },
  { value: 'red', label: 'Red', icon: TANK, help: START },
  {
    value: 'pairs',
    label: 'Pairs',
    icon: 'M1.5 2.5h4v4h-4zM10.5 9.5h4v4h-4zM5.5 4.5h3M10.5 11.5h-3',
    help: `Press a tile to add a start pair for tournaments. ${MOVE}`,
  },
  {
    value: 'spawns',
    label: 'Spawns',
    icon: 'M2 2h4v4H2zM10 2h4v4h-4zM2 10h4v4H2zM10 10h4v4h-4z',
    help: `Press a tile to add a spawn for melees. ${MOVE}`,
  },
];

const INKS: readonly ToolOption<Ink>[] = [
  { value: 'wall', label: 'Walls', icon: 'M2 3h12v10H2zM2 8h12M6 3v5M10 8v5' },
  { value: 'floor', label: 'Erase', icon: 'M6 13.5L2 9.5l7-7 5 5-6 6zM5.5 6l5 5M8 13.5h6' },
];

const START_INKS: readonly ToolOption<Ink>[] = [
  { value: 'wall', label: 'Place', icon: 'M8 3v10M3 8h10' },
  { ...INKS[1], label: 'Remove' },
];

const SYMMETRIES: Readonly<Record<Symmetry, string>> = {
  none: 'None',
  across: 'Left and right',
  down: 'Top and bottom',
  both: 'Four ways',
  turn: 'Half turn',
};

export const TOOL_KEYS: readonly Shortcut[] = [
  { keys: `1 to ${TOOLS.length}`, does: TOOLS.map(({ label }) => label).join(', ') },
  { keys: 'E', does: 'Switch between walls and erasing' },
];

/** For keys pressed on the board alone, so that they never fire while a name is being typed. */
export function chooseByKey(painter: Painter, { code, key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  if (ctrlKey || metaKey || altKey) return;
  const tool = TOOLS.find((_, i) => code === `Digit${i + 1}`);
  if (tool) painter.choose(tool.value);
  if (key.toLowerCase() === 'e') painter.ink.value = painter.ink.value === 'wall' ? 'floor' : 'wall';
}

function helpFor({ tool: { value: tool }, ink, draft }: Painter): string | undefined {
  if (isStartKind(tool) && ink.value === 'floor') return REMOVE[tool];
  if (isStartKind(tool) && isFull(draft.arena.value, tool)) return FULL[tool];
  return TOOLS.find(({ value }) => value === tool)?.help;
}

export function Toolbox({ painter }: { painter: Painter }): JSX.Element {
  const { tool, ink, symmetry } = painter;
  return (
    <section class="toolbox panel" aria-label="Tools">
      <Choices legend="Tool" choices={TOOLS} chosen={tool.value} onChoose={(next) => painter.choose(next)} />
      <p class="muted tool-help">{helpFor(painter)}</p>
      <Choices
        legend="Paint"
        choices={isStartKind(tool.value) ? START_INKS : INKS}
        chosen={ink.value}
        onChoose={(next) => {
          ink.value = next;
        }}
      />
      <label class="field">
        Symmetry
        <select
          value={symmetry.value}
          onChange={(event) => {
            symmetry.value = event.currentTarget.value as Symmetry;
          }}
        >
          {Object.entries(SYMMETRIES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <div class="button-pair">
        {SIDES.map((side) => (
          <Button key={side} label={`Turn ${SIDE_NAMES[side]}`} repeats onClick={() => painter.turn(side)} />
        ))}
      </div>
    </section>
  );
}

interface ChoicesProps<T> {
  readonly legend: string;
  readonly choices: readonly ToolOption<T>[];
  readonly chosen: T;
  readonly onChoose: (value: T) => void;
}

export function Choices<T extends string>({
  legend,
  choices,
  chosen,
  onChoose,
}: ChoicesProps<T>): JSX.Element {
  return (
    <fieldset class={`tool-choices tool-choices-${legend.toLowerCase()}`}>
      <legend>{legend}</legend>
      {choices.map(({ value, label, icon }) => (
        <label key={value} class={`button side-${value}`} data-checked={value === chosen}>
          <input type="radio" name={legend} checked={value === chosen} onChange={() => onChoose(value)} />
          {icon && (
            <svg class="icon" viewBox="0 0 16 16" fill="none" aria-hidden="true">
              <path d={icon} />
            </svg>
          )}
          {label}
        </label>
      ))}
    </fieldset>
  );
}
