// POSSE
// For teams: give it to every tank.
// One that gets into a fight calls
// for help, and those with no enemy
// near ride in from the side.
//
// The radio word is 0 for no call.
// Else it packs the enemy's tile,
// and the way that the caller
// faces, into one number:
// CALL + 2048 * way + 64 * y + x.

#define CALL 8192
// This bit is set if the way is
// SOUTH or NORTH, which are odd.
#define UPRIGHT 2048
// An enemy this near comes first.
#define NEAR 14

// What a step adds to the word,
// going east, south, west or north.
const int STEP[] = {1, 64, -1, -64};

void face(int way) {
  if (((way - dir()) & 3) == 3)
    turn_left();
  while (dir() != way) turn_right();
}

// Changes lane, to a random side.
void go_round(void) {
  int way = dir();
  if (random(2)) turn_left();
  else turn_right();
  forward();
  forward();
  face(way);
  forward();
}

// Faces that way, and fights what
// is there or else drives a tile.
void ride(int way) {
  int room;
  int fought = 0;
  if (way != dir()) face(way);
  while (scan(&room) == ENEMY) {
    fire();
    int me = 64 * py() + px();
    int foe = me + room * STEP[way];
    send(CALL + 2048 * way + foe);
    if (ammo()) fire();
    fought = 1;
  }
  send(0);
  if (room == 1) go_round();
  else if (!fought) forward();
}

int main(void) {
  while (1) {
    // receive() takes no turn, and
    // gives 0 for an unused ID.
    int call = receive(0);
    if (!call) call = receive(1);
    if (!call) call = receive(2);
    if (!call) call = receive(3);

    // How far east and south the
    // nearest enemy is.
    int x, y;
    ping(&x, &y);
    x -= px();
    y -= py();

    // Normally we make for its row.
    int by_row = 1;
    if (call) {
      int far = x * x + y * y;
      if (far > NEAR * NEAR) {
        x = (call & 63) - px();
        y = (call >> 6 & 31) - py();
      }
      // If the caller fires along
      // that row, take the column,
      // or step off the row first.
      if (y == 0 &&
          !(call & UPRIGHT))
        y = py() < 12 ? 1 : -1;
      else by_row = call & UPRIGHT;
    }

    if (y == 0 || (x && !by_row))
      ride(x > 0 ? EAST : WEST);
    else
      ride(y > 0 ? SOUTH : NORTH);
  }
}
