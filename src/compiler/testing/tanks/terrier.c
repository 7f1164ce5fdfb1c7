// Where the enemy is, as seen from the tank.
int ahead, right;

void locate(void) {
  int x, y;
  ping(&x, &y);
  x -= px();
  y -= py();
  for (int quarters = dir(); quarters > 0; quarters--) {
    int old_x = x;
    x = y;
    y = -old_x;
  }
  ahead = x;
  right = y;
}

// Drives one tile, and says whether it got there.
int step(void) {
  int before = px() + py();
  forward();
  return px() + py() != before;
}

void swerve(int side) {
  if (side == 0) turn_left();
  else turn_right();
}

void detour(void) {
  int side = random(2);
  for (int tries = random(8) + 1; tries > 0; tries--) {
    swerve(side);
    if (!step()) return;
    swerve(side ^ 1);
    if (step()) return;
  }
}

void drive(void) {
  do {
    if (!step()) {
      detour();
      return;
    }
  } while (random(10) == 0);
}

void attack(void) {
  int distance;
  while (scan(&distance) == ENEMY) {
    if (ammo()) fire();
    else if (distance > 2) forward();
  }
}

int main(void) {
  while (1) {
    locate();
    if (right == 0 && ahead >= 0) {
      attack();
      drive();
    } else if (ahead > 0) drive();
    else if (right < 0) turn_left();
    else turn_right();
  }
}
