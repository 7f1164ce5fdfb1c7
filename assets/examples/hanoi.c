// The towers of Hanoi, for as many discs as the input says.
// Set a breakpoint on the printf, and watch the frames on the stack.
#include <stdio.h>

int moves; // a global lives in memory

void move(int discs, char from, char to, char spare) {
  if (discs <= 0) return;
  move(discs - 1, from, spare, to); // clear the way
  printf("disc %d: %c to %c\n", discs, from, to);
  moves++;
  move(discs - 1, spare, to, from); // put them back on top
}

int main(void) {
  move(input(), 'A', 'C', 'B');
  printf("%d moves\n", moves);
  return 0;
}
