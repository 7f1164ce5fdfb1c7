// Counts the letters in a string, and draws
// a bar for each. See how a pointer and an
// array's index each become a LOAD.
#include <stdio.h>

char text[] = "a mississippi steamship";
int counts[26]; // all 0 at first

int main(void) {
  // A string ends with a 0.
  for (char *p = text; *p != 0; p++) {
    if (*p >= 'a' && *p <= 'z')
      counts[*p - 'a']++;
  }

  for (int i = 0; i < 26; i++) {
    if (counts[i] == 0) continue;
    printf("%c ", 'a' + i);
    for (int n = 0; n < counts[i]; n++)
      putchar('#');
    putchar('\n');
  }
  return 0;
}
