// The towers of Hanoi, with as many discs as
// the input says. Set a breakpoint in move,
// and watch the frames on the stack.
#include <stdio.h>

int moves; // a global lives in memory

// Moves the top n discs to another peg.
void move(int n, int from, int to, int via) {
  if (n <= 0) return;
  move(n - 1, from, via, to); // clear the way
  printf("disc %d: ", n);
  printf("%c to %c\n", from, to);
  moves++;
  move(n - 1, via, to, from); // back on top
}

int main(void) {
  move(input(), 'A', 'C', 'B');
  printf("%d moves\n", moves);
  return 0;
}
