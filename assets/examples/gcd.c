// Prints the greatest common divisor of the
// two numbers of the input. Each line has
// the colour of its own instructions.
#include <stdio.h>

// Euclid's way: whatever divides a and b
// also divides the remainder of a / b.
int gcd(int a, int b) {
  while (b != 0) {
    int rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

int main(void) {
  int a = input();
  int b = input();
  printf("gcd(%d, %d) = ", a, b);
  printf("%d\n", gcd(a, b));
  return 0;
}
