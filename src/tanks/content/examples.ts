import fibonacci from '../../../assets/examples/fibonacci.asm';
import gcd from '../../../assets/examples/gcd.c';
import hanoi from '../../../assets/examples/hanoi.c';
import hello from '../../../assets/examples/hello.asm';
import jumpTable from '../../../assets/examples/jump-table.asm';
import letters from '../../../assets/examples/letters.c';
import reverse from '../../../assets/examples/reverse.asm';
import sieve from '../../../assets/examples/sieve.asm';
import sort from '../../../assets/examples/sort.asm';
import type { Bot } from './bots.ts';

/** Programs for the playground and `treads run`, simplest first. The playground opens with the first. */
export const STANDALONE_EXAMPLES: readonly Bot[] = [
  { name: 'hello', summary: 'Prints a string, and adds two numbers.', source: hello, input: '19 23' },
  { name: 'reverse', summary: 'Reverses a string with two pointers.', source: reverse },
  { name: 'sieve', summary: 'Finds primes by crossing out words of an array.', source: sieve },
  {
    name: 'sort',
    summary: 'Puts the input in order, by insertion.',
    source: sort,
    input: '8\n31 -4 15 92 6 53 5 15',
  },
  {
    name: 'jump-table',
    summary: 'A calculator that jumps through a register.',
    source: jumpTable,
    input: '1 12\n3 10\n2 36\n4 2\n0',
  },
  { name: 'fibonacci', summary: 'Recursion, with arguments on the stack.', source: fibonacci, input: '10' },
  { name: 'gcd', summary: 'In C: a loop and a call.', source: gcd, syntax: 'c', input: '1071 462' },
  { name: 'letters', summary: 'In C: a pointer, a string and an array.', source: letters, syntax: 'c' },
  { name: 'hanoi', summary: 'In C: recursion.', source: hanoi, syntax: 'c', input: '3' },
];
