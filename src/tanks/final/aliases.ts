import { rollBelow, seedFrom } from '../../engine/index.ts';

const ADJECTIVES =
  `Amber Arctic Atomic Blazing Bold Brave Bright Copper Cosmic Crafty Daring Desert Electric Fearless
Fiery Flying Frosty Hidden Iron Jolly Lucky Lunar Mighty Neon Nimble Noble Rapid Roaring Silent Solar Stormy
Turbo`.split(/\s/);
const ANIMALS =
  `Badger Beetle Bison Cheetah Cobra Condor Coyote Dolphin Dragon Eagle Falcon Gecko Heron Hornet Ibex
Jaguar Koala Lemur Lobster Lynx Mantis Moose Narwhal Octopus Otter Owl Panda Panther Penguin Puffin Tiger
Wombat`.split(/\s/);
const ALIASES = ADJECTIVES.length * ANIMALS.length;

/**
 * A different alias for each of a class, whatever the results. It depends on the program as well as the name,
 * so that a student cannot find it out by entering a file under a classmate's name.
 */
export function aliasesOf(entries: readonly { readonly name: string; readonly source: string }[]): string[] {
  const taken = new Set<number>();
  return entries.map(({ name, source }) => {
    let number = rollBelow(seedFrom(name, source), ALIASES);
    // A step of 33 changes both words, and visits every alias.
    for (let tries = 1; taken.has(number); tries++)
      number = ((number + 33) % ALIASES) + Math.floor(tries / ALIASES) * ALIASES;
    taken.add(number);
    const alias = `${ADJECTIVES[number % ADJECTIVES.length]} ${ANIMALS[Math.floor((number % ALIASES) / ADJECTIVES.length)]}`;
    return number < ALIASES ? alias : `${alias} ${Math.floor(number / ALIASES) + 1}`;
  });
}
