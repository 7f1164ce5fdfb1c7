// Random programs, for property tests.
import fc from 'fast-check';

const names = (list) => fc.constantFrom(...list.split(' '));
const form = (mnemonics, ...operands) =>
  fc.tuple(names(mnemonics), ...operands).map((parts) => parts.join(' '));
const weighted = (rows) => fc.oneof(...rows.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const small = fc.integer({ min: -3, max: 9 });
const label = fc.nat(15).map((n) => `@${n}`);
const valueFrom = (register) => fc.oneof(register, small, fc.constantFrom(32767, -32768, 181, -1));
const twoOf = (writable) =>
  fc.uniqueArray(writable, { minLength: 2, maxLength: 2 }).map((pair) => pair.join());

const actions = (writable) => [
  [16, form('MOV_F MOV_F MOV_B ROT_L ROT_R FIRE FIRE FIRE NOP')],
  [3, form('SCAN SCAN PING', twoOf(writable))],
];

const basics = (writable, register, value) => [
  [6, form('SET ADD SUB MUL DIV MOD AND OR XOR RAND', writable, value)],
  [3, form('CMP', register, value)],
  [4, form('JMP JE JNE JL JLE JG JGE CALL', label)],
  [1, form('DJNZ', writable, label)],
  [1, form('PUSH', value)],
  [1, fc.oneof(form('RET'), form('POP', writable))],
];

/** Each line has a label, and most programs end with a jump to the first. */
function programOf(instruction, maxLength) {
  return fc.tuple(fc.array(instruction, { maxLength, size: 'max' }), fc.nat(4)).map(([body, ending]) => {
    const lines = body.map(
      (line, i) => `L${i}: ${line.replace(/@(\d+)/, (_, n) => `L${n % (body.length + 1)}`)}`,
    );
    return [...lines, `L${body.length}: ${ending === 0 ? '' : 'JMP L0'}`].join('\n');
  });
}

const writable = names('R0 R1 R2 R3 ACC');
const register = fc.oneof(writable, names('PC CMP PX PY DIR HP AMMO'));

/** With no memory, interrupts or output. */
export const basicProgram = programOf(
  weighted([...actions(writable), ...basics(writable, register, valueFrom(register))]),
  14,
);

function fullProgramOf(sensors, extras) {
  const writable = names('R0 R1 R4 R7 ACC');
  const register = fc.oneof(writable, writable, names(`SP PC CMP${sensors}`));
  const value = fc.oneof({ weight: 5, arbitrary: valueFrom(register) }, { weight: 1, arbitrary: label });
  const address = weighted([
    [4, names('[0] [data] [data+2] [4095] [4094]')],
    [3, names('[SP] [SP+1] [SP-1]')],
    [4, register.map((base) => `[data + ${base} + 3]`)],
    [1, fc.tuple(register, names('+32767+3 -32767 -4090')).map(([base, sum]) => `[${base}${sum}]`)],
  ]);
  const instruction = weighted([
    ...basics(writable, register, value),
    [3, form('SHL SHR SAR', writable, fc.oneof(value, names('15 16')))],
    [1, form('NOT', writable)],
    [3, form('LOAD', writable, address)],
    [3, form('STORE', address, value)],
    [2, form('PUSH', value)],
    [
      1,
      fc.oneof(
        form('ADD SUB SUB', names('SP'), value),
        form('SET', names('SP'), names('4096 4093 4064 4097')),
      ),
    ],
    [1, form('JMP CALL', writable)],
    [2, form('OUT OUTC', value)],
    ...extras(writable, value),
  ]);
  return fc
    .tuple(
      fc.array(small, { minLength: 1, maxLength: 4 }),
      names('1 2 3 32 32 100'),
      programOf(instruction, 15),
    )
    .map(([data, stack, code]) => `.stack ${stack}\ndata: .word ${data.join()}\n${code}`);
}

const anyHandler = fc.tuple(names('HIT BUMP'), fc.nat(3));
const HANDLER_ENDINGS = ['IRET', 'ROT_L\nADD R7, 1\nIRET', 'STORE [SP], R7\nMOV_B\nIRET', 'POP R1\nIRET'];

/** With all of the machine. Most begin by setting handlers that do end, since few would by chance. */
export const fullProgram = fc
  .tuple(
    fc.uniqueArray(anyHandler, { selector: ([event]) => event }),
    fullProgramOf(' PX DIR HP AMMO TURN EDIR ID', (writable, value) => [
      ...actions(writable),
      [4, form('SPOT', twoOf(writable))],
      [1, form('ON', names('HIT BUMP'), label)],
      [2, fc.oneof(form('SEND', value), form('RECV', writable, names('0 0 1 -1')))],
      [1, fc.oneof(form('HALT IRET'), form('IN', writable))],
    ]),
  )
  .map(([handlers, code]) =>
    [
      ...handlers.map(([event]) => `ON ${event}, on_${event}`),
      'JMP L0',
      ...handlers.map(([event, ending]) => `on_${event}: ${HANDLER_ENDINGS[ending]}`),
      code,
    ].join('\n'),
  );

export const standaloneProgram = fullProgramOf('', (writable) => [
  [2, form('IN', writable)],
  [1, form('NOP NOP NOP HALT IRET')],
]);
