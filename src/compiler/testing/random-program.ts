// Seeded random C programs that have one meaning: nothing in them depends on the order of evaluation.
// Each is written once, with two marks. «…» is a sum that may wrap, and $ starts a name at file scope.
// gcc is given `short` for each type and a cast for each «…», so its values fit 16 bits just as ours do.
import { nextState, rollBelow, seedFrom } from '../../engine/index.ts';

const EDGES = [0, 1, 2, -1, -2, 3, 7, 10, 255, 256, 32767, -32767, -32768, 16384, 4095, 4096];
const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='];
/** Bounds the instructions that one function runs, roughly. */
const BUDGET = 400;

export const forTankC = (program) => program.replaceAll('$', '').replaceAll('«', '(').replaceAll('»', ')');

export const forGcc = (program, prefix) =>
  program
    .replaceAll('$', prefix)
    .replace(/\b(int|char)\b/g, 'short')
    .replaceAll('«', '((short)(')
    .replaceAll('»', '))');

export function randomProgram(seed) {
  let state = seedFrom(seed, 'tank-c');
  const below = (bound) => {
    state = nextState(state);
    return rollBelow(state, bound);
  };
  const pick = (items) => items[below(items.length)];
  const oneOf = (...makers) => pick(makers.filter(Boolean))();
  const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
  let names = 0;
  const functions = [];

  // An array has 8 words, a grid 4 rows of 4, and a pointer has 4 words to read from where it points.
  const globals = {
    scalars: ['$g0', '$g1', '$c0'],
    arrays: ['$a0', '$a1'],
    grids: ['$m0'],
    pointers: ['$p0'],
  };
  /** The function that is being written. A pure one changes nothing but its own locals. */
  let current = null;
  /** Those of t0 and t1 that this expression has not changed yet. Nothing else in it names them. */
  let spare = [];

  const number = () =>
    oneOf(
      () => `${below(10)}`,
      () => `(${pick(EDGES)})`,
      () => `(${below(400) - 200})`,
      () => pick(['0x1F', '017', "'a'", "'\\n'", '$B', '$C']),
    );
  const index = (scope, depth, mask) =>
    below(3) ? `(${expression(scope, depth)} & ${mask})` : `${below(mask + 1)}`;

  function pointer(scope, depth) {
    return oneOf(
      () => pick(scope.pointers),
      () => pick(scope.arrays),
      () => `(${pick(scope.arrays)} + ${index(scope, depth, 3)})`,
      () => `(&${pick(scope.arrays)}[${index(scope, depth, 3)}])`,
      () => `(${pick(scope.arrays)} + 4 - ${index(scope, depth, 3)})`,
      () => `${pick(scope.grids)}[${index(scope, depth, 3)}]`,
      () => `(*(${pick(scope.grids)} + ${index(scope, depth, 3)}))`,
    );
  }

  function element(scope, depth) {
    return oneOf(
      () => `${pointer(scope, depth)}[${index(scope, depth, 3)}]`,
      () => `(*${pointer(scope, depth)})`,
      () => `${pick(scope.arrays)}[${index(scope, depth, 3)} + ${below(5)}]`,
      () => `${index(scope, depth, 7)}[${pick(scope.arrays)}]`,
    );
  }

  function call(scope, depth, isPure) {
    const callee = pick(
      functions.filter((f) => (f.isPure || !isPure) && current.cost + f.cost * scope.rounds < BUDGET),
    );
    if (!callee) return number();
    current.cost += callee.cost * scope.rounds;
    const args = callee.parameters.map((kind) =>
      kind === '*' ? pointer(scope, depth) : expression(scope, depth),
    );
    return `${callee.name}(${[...(callee.isRecursive ? [below(4)] : []), ...args].join(', ')})`;
  }

  /** No parentheses, so precedence decides. The operands are small, and no divisor is 0. */
  function chain() {
    const small = () => pick(['$k1', '$k2', `${1 + below(6)}`, '-3', '~1', '!0']);
    const operators = ['+', '-', '*', '/', '%', '&', '|', '^', '&&', '||', ...COMPARISONS];
    const link = () =>
      oneOf(...times(5, () => () => pick(operators)), () => `>> ${below(3)} ${pick(['&', '|', '<'])}`);
    return `(${small()} ${times(3, () => `${link()} ${small()}`).join(' ')})`;
  }

  const divisor = (scope, depth) =>
    below(2) ? `(${pick(EDGES.slice(1))})` : `(${expression(scope, depth)} | ${pick([1, 2, 4])})`;

  function change(target, scope, depth) {
    return oneOf(
      () => `${target} = ${expression(scope, depth)}`,
      () => `${target} ${pick(['+', '-', '*', '&', '|', '^'])}= ${expression(scope, depth)}`,
      () => `${target} ${pick(['/', '%'])}= ${divisor(scope, depth)}`,
      () => `${target} ${pick(['<<', '>>'])}= ${index(scope, depth, 15)}`,
      () => pick([`${target}++`, `${target}--`, `++${target}`, `--${target}`]),
    );
  }

  function expression(scope, depth) {
    if (depth <= 0) return below(4) ? pick([...scope.scalars, ...scope.counters]) : number();
    const part = () => expression(scope, depth - 1 - below(2));
    return oneOf(
      () => `«${part()} ${pick(['+', '-'])} ${part()}»`,
      () => `«${part()} ${pick(['+', '-', '*'])} ${part()}»`,
      () => `«${part()} ${pick(['/', '%'])} ${divisor(scope, depth - 1)}»`,
      () => `«${part()} ${pick(['<<', '>>'])} ${index(scope, depth - 1, 15)}»`,
      () => `(${part()} ${pick(['&', '|', '^'])} ${part()})`,
      () => `(${part()} ${pick(COMPARISONS)} ${part()})`,
      () => `(${part()} ${pick(['&&', '||'])} ${part()})`,
      () => `«${pick(['-', '~', '!', '+', '(char)'])} ${part()}»`,
      () => `(${part()} ? ${part()} : ${part()})`,
      () => element(scope, depth - 1),
      () => call(scope, depth - 1, true),
      spare.length > 0 && (() => `(${change(spare.pop(), scope, depth - 1)})`),
      () => {
        const [array, grid] = [pick(scope.arrays), pick(scope.grids)];
        const within = (whole) => `(${whole} + ${index(scope, depth - 1, 3)})`;
        return oneOf(
          chain,
          () => `(${part()}, ${part()})`,
          () => `«${within(array)} ${pick(['-', ...COMPARISONS])} ${within(array)}»`,
          () => `«${within(grid)} - ${within(grid)}»`,
          () => `«sizeof ${grid} / sizeof ${grid}[0] + sizeof ${array} / sizeof(int)»`,
          () => `"tanks"[${index(scope, depth - 1, 3)}]`,
        );
      },
    );
  }

  /** A whole expression, after which t0 and t1 may be changed again. */
  function whole(make) {
    spare = ['t0', 't1'];
    return make();
  }

  function declaration(scope) {
    const name = `v${names++}`;
    const value = () => expression(scope, below(3));
    const values = (most, make) => times(1 + below(most), make).join(', ');
    const [kind, text] = whole(() =>
      oneOf(
        ...times(4, () => () => ['scalars', `int ${name} = ${value()};`]),
        () => ['arrays', `int ${name}[8] = {${values(8, value)}};`],
        () => [
          'grids',
          `int ${name}[4][4] = {${below(2) ? values(9, value) : values(3, () => `{${values(4, value)}}`)}};`,
        ],
        () => ['pointers', `int *${name} = ${pointer(scope, 1)};`],
        !current.isPure && (() => ['scalars', `static int ${name} = ${number()};`]),
      ),
    );
    scope[kind] = [...scope[kind], name];
    return text;
  }

  function block(outer, depth, count = 1 + below(3)) {
    const scope = { ...outer };
    return times(count, () => (below(4) ? statement(scope, depth) : declaration(scope))).join('\n');
  }

  function loop(scope, depth) {
    const [counter, rounds] = [`i${names++}`, 1 + below(3)];
    const inner = {
      ...scope,
      counters: [...scope.counters, counter],
      rounds: scope.rounds * rounds,
      inLoop: true,
    };
    const body = `{\n${block(inner, depth - 1)}\n}`;
    return oneOf(
      () => `for (int ${counter} = ${below(2)}; ${counter} < ${rounds}; ${counter}++) ${body}`,
      () => `{ int ${counter} = ${rounds}; while (${counter}--) ${body} }`,
      () => `{ int ${counter} = ${rounds}; do ${body} while (--${counter}); }`,
      () => `{ int ${counter} = 0; for (;;) { if (++${counter} > ${rounds}) break; ${body} } }`,
    );
  }

  function statement(scope, depth) {
    current.cost += scope.rounds;
    const value = (deep = 1 + below(4)) => whole(() => expression(scope, deep));
    const own = scope.scalars.filter((name) => !current.isPure || name[0] !== '$');
    const target = pick(own);
    const braced = (around = scope) => `{\n${block(around, depth - 1)}\n}`;
    const simple = [
      () => `${whole(() => change(target, scope, below(4)))};`,
      () => `${target} = «${target} ${pick(['+', '-', '*'])} ${value()}»;`,
      () => `${target} = ${target} ${pick(['&', '|', '^'])} ${value()};`,
      () =>
        `{ ${target === '$c0' ? 'char' : 'int'} *q = &${target}; ${whole(() => change('(*q)', scope, 2))}; }`,
      () => `${value()};`,
      () =>
        `if (${value(2)}) ${scope.inLoop ? pick(['break', 'continue']) : current.isMain ? '' : `return ${value()}`};`,
    ];
    const impure = [
      () => `${whole(() => change(element(scope, 2), scope, 2))};`,
      () => `${target} = ${whole(() => call(scope, 2, false))};`,
      () => `${value(1)} ${pick(['&&', '||'])} ${whole(() => call(scope, 1, false))};`,
      () => `$p0 = $a0 + ${whole(() => index(scope, 1, 3))};`,
      () => `printf("%d\\n", ${value()});`,
      () => {
        const args = whole(
          () => `${expression(scope, 2)}, ${expression(scope, 2)} & 32767, 'a' + ${index(scope, 1, 7)}`,
        );
        return `${pick(['', 's1 = '])}printf("%d, and then %x%c%s\\n", ${args}, "ok");`;
      },
    ];
    const compound = [
      () => `if (${value()}) ${braced()}`,
      () => `if (${value()}) ${braced()} else ${braced()}`,
      () => loop(scope, depth),
      () => loop(scope, depth),
      () => {
        const labels = ['case 0:', 'case $B:', 'default:', 'case 3: case -1:', 'case 2:'].filter(() =>
          below(4),
        );
        const arms = labels.map((label) => `${label} ${braced()} ${pick(['', 'break;', 'break;'])}`);
        return `switch (${value(2)} % 5) {\n${arms.join('\n')}\n}`;
      },
    ];
    return oneOf(...simple, ...(current.isPure ? [] : impure), ...(depth > 0 ? compound : []));
  }

  function define(isMain) {
    const name = isMain ? '$main' : `$f${functions.length}`;
    const parameters = isMain ? [] : times(below(below(4) ? 4 : 10), () => pick(['', '', '*']));
    const isRecursive = !isMain && below(4) === 0;
    current = { name, parameters, isMain, isRecursive, isPure: !isMain && below(2) === 0, cost: 1 };
    const named = (kind) => parameters.flatMap((each, i) => (each === kind ? `x${i}` : []));
    const scope = {
      ...globals,
      scalars: [...globals.scalars, 's0', 's1', ...named('')],
      pointers: [...globals.pointers, ...named('*')],
      counters: [],
      rounds: 1,
    };
    const list = [...(isRecursive ? ['int depth'] : []), ...parameters.map((kind, i) => `int ${kind}x${i}`)];
    const again = `if (depth > 0) s0 = ${name}(${['depth - 1', ...parameters.map((kind, i) => (kind ? `x${i}` : `«x${i} + 1»`))]});`;
    const body = block(scope, 2, isMain ? 12 : 1 + below(4));
    const report = `for (s0 = 0; s0 < 8; s0++) printf("%d %d %d\\n", $a0[s0], $a1[s0], $m0[s0 / 2][s0 % 4]);
      printf("%d %d %d %d %d %d\\n", $g0, $g1, $c0, s1, t0, t1);`;
    if (isRecursive) current.cost *= 4;
    functions.push(current);
    return `int ${name}(${list.join(', ') || 'void'}) {
      int t0 = 1, t1 = ${number()}, s0 = ${number()}, s1 = ${number()};
      ${isRecursive ? again : ''}
      ${body}
      ${isMain ? report : ''}
      return s0 ^ s1 ^ t0 ^ t1;
    }`;
  }

  const head = `enum { $A, $B, $C = -7 };
    int $g0 = ${number()}, $g1;
    char $c0 = ${number()};
    const int $k1 = ${1 + below(7)}, $k2 = -${1 + below(7)};
    int $a0[8] = {${times(8, number)}}, $a1[8];
    int $m0[4][4] = {{${times(3, number)}}, ${times(6, number)}};
    int *$p0 = &$a0[${below(4)}];`;
  return [head, ...times(1 + below(5), () => define(false)), define(true)].join('\n');
}
