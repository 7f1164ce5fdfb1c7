// Prints the greatest common divisor of two numbers from the input.
// Beside it is the assembly that it compiles to: each line's colour leads to its instructions.
#include <stdio.h>

// Euclid's way: whatever divides a and b also divides what is left of a / b.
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
  printf("gcd(%d, %d) = %d\n", a, b, gcd(a, b));
  return 0;
}
