int main(void) {
  int distance;
  while (1) {
    if (scan(&distance) == ENEMY) {
      fire();
      continue;
    }
    int steps = random(distance);
    if (steps < 6) turn_left();
    else {
      for (int i = 0; i < steps; i++) {
        forward();
        if (scan(&distance) == ENEMY) {
          fire();
          break;
        }
      }
    }
  }
}
