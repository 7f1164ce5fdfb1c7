// Shoots until the enemy is out of sight, and gives how far we can see.
int check(void) {
  int distance;
  while (scan(&distance) == ENEMY) {
    if (ammo()) fire();
  }
  return distance;
}

int main(void) {
  while (1) {
    turn_left();
    check();
    turn_right();
    turn_right();
    check();
    turn_left();
    if (check() <= 4) turn_left();
    else {
      for (int i = 0; i < 4; i++) {
        forward();
        check();
      }
    }
  }
}
