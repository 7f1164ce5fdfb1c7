void face(int way) {
  while (dir() != way) turn_right();
}

void go_round(void) {
  int way = py() < 12 ? SOUTH : NORTH;
  do turn_right();
  while (dir() != way);
  for (int steps = random(3) + 1; steps > 0; steps--) forward();
}

int main(void) {
  int x, y, distance;
  while (1) {
    ping(&x, &y);
    if (x > px()) face(EAST);
    else if (x < px()) face(WEST);
    else face(y > py() ? SOUTH : NORTH);

    do {
      if (scan(&distance) == ENEMY) {
        fire();
        break;
      }
      if (distance == 1) {
        go_round();
        break;
      }
      forward();
    } while (random(3) == 0);
  }
}
