// Ways to make a program look like another's work. Each takes bytecode and gives bytecode.
import { decode, encode } from '../../../vm/index.ts';
import { bytecodeOf, language, lines } from '../../../vm/testing/assembling.ts';

const { set } = language;
const withOperands = (line, change) => ({
  ...line,
  operands: line.operands.map((operand, place) => change(operand, line.instruction.operands[place])),
});

/** Each line has an `id`, and a label holds the id of its line, so that lines can be added and moved. */
function linesOf(bytecode, prefix = '') {
  return decode(bytecode, set).map((line, at) => ({
    ...withOperands(line, (each, kind) =>
      kind === 'label' && !each.reads ? { ...each, value: `${prefix}${each.value}` } : each,
    ),
    id: `${prefix}${at}`,
  }));
}

let pieces = 0;
const written = (source) => linesOf(bytecodeOf(lines(source)), `piece ${pieces++} `);
const jumpTo = (id) => ({ instruction: set.find('JMP'), operands: [{ value: id, reads: false }] });

const disguise = (change) => (bytecode) => {
  const changed = change(linesOf(bytecode));
  const addresses = new Map(changed.map(({ id }, at) => [id, at]));
  const placed = changed.map((line) =>
    withOperands(line, (each, kind) =>
      kind === 'label' && !each.reads
        ? { ...each, value: addresses.get(each.value) ?? changed.length }
        : each,
    ),
  );
  return encode(placed, set, bytecode);
};

const afterEvery = (gap, source) =>
  disguise((all) => all.flatMap((line, at) => (at % gap === 0 ? [line, ...written(source)] : [line])));

const OPPOSITES = { JE: 'JNE', JNE: 'JE', JL: 'JGE', JGE: 'JL', JG: 'JLE', JLE: 'JG' };
const MIRRORED = { ROT_L: 'ROT_R', ROT_R: 'ROT_L' };
const SPARE = 'ROT_L / MOV_B / SCAN R0, R1 / CMP R0, 3 / JG on / FIRE / on: PING R0, R1 / ROT_R / MOV_B';

const ONE_AT_A_TIME = {
  'one NOP': disguise((all) => [...written('NOP'), ...all]),
  'many NOPs': afterEvery(4, 'NOP'),
  'sums that change nothing': afterEvery(3, 'ADD R0, 0 / SET R1, R1 / PUSH R2 / POP R2'),
  'other registers': disguise((all) => {
    const other = (register) => (register < 8 ? (register + 3) % 8 : register);
    return all.map((line) =>
      withOperands(line, ({ value, reads, base }, kind) => ({
        ...{ value: reads || kind === 'writable' ? other(value) : value, reads },
        base: base === undefined ? base : other(base),
      })),
    );
  }),
  'other constants': disguise((all) =>
    all.map((line) =>
      withOperands(line, (each, kind) =>
        kind === 'value' && !each.reads && each.value > 1 ? { ...each, value: each.value + 1 } : each,
      ),
    ),
  ),
  'opposite jumps': disguise((all) =>
    all.flatMap((line, at) => {
      const opposite = OPPOSITES[line.instruction.name];
      if (!opposite) return [line];
      const over = { ...jumpTo(all[at + 1]?.id), instruction: set.find(opposite), id: line.id };
      return [over, jumpTo(line.operands[0].value)];
    }),
  ),
  'pieces in reverse order': disguise((all) => {
    const parts = [];
    for (let at = 0; at < all.length; at += 5)
      parts.unshift([...all.slice(at, at + 5), jumpTo(all[at + 5]?.id)]);
    return [jumpTo(all[0].id), ...parts.flat()];
  }),
  'code that is never reached': disguise((all) => [jumpTo(all[0].id), ...written(SPARE), ...all]),
};

export const DISGUISES = {
  ...ONE_AT_A_TIME,
  'all of those': (bytecode) => Object.values(ONE_AT_A_TIME).reduce((code, each) => each(code), bytecode),
  'sums that are never used': afterEvery(2, 'RAND R7, 9 / ADD R7, PX / MUL R7, 3'),
  'tests that decide nothing': disguise((all) =>
    all.flatMap((line) =>
      line.instruction.name === 'CMP'
        ? [
            { ...written('NOP')[0], id: line.id },
            ...written('CMP HP, 2 / JE on / NOP / on: NOP'),
            { ...line, id: undefined },
          ]
        : [line],
    ),
  ),
  'sums that cancel': afterEvery(6, 'ADD R0, 1 / SUB R0, 1'),
};

export const withOpeningMove = disguise((all) => [...written('MOV_F'), ...all]);

export const withWastedTurns = disguise((all) => {
  const at = all.findIndex(({ instruction }) => instruction.name === 'FIRE') + 1;
  return [...all.slice(0, at), ...written('ROT_L / ROT_R'), ...all.slice(at)];
});

export const mirrored = disguise((all) =>
  all.map((line) => ({
    ...line,
    instruction: set.find(MIRRORED[line.instruction.name]) ?? line.instruction,
  })),
);

/** `terrier`, put into C by hand. */
export const TERRIER_IN_C = `#include "tank.h"
int ahead, aside;
void find(void) {
  ping(&ahead, &aside);
  ahead -= px();
  aside -= py();
  for (int n = dir(); n != 0; n--) { int was = ahead; ahead = aside; aside = -was; }
}
int moved(void) { int before = px() + py(); forward(); return before - px() != py(); }
void veer(int right) { if (right) turn_right(); else turn_left(); }
void go_round(void) {
  int way = random(2);
  int tries = random(8) + 1;
  do {
    veer(way);
    if (!moved()) return;
    veer(way ^ 1);
    if (moved()) return;
  } while (--tries);
}
void drive(void) {
  do { if (!moved()) { go_round(); return; } } while (random(10) == 0);
}
int main(void) {
  int far;
  while (1) {
    find();
    if (aside != 0 ? ahead <= 0 : ahead < 0) { if (aside < 0) turn_left(); else turn_right(); continue; }
    if (aside == 0)
      while (scan(&far) == ENEMY) { if (ammo() == 1) fire(); else if (far > 2) forward(); }
    drive();
  }
}`;
