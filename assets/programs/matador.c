// MATADOR
// The fencer's plan, in C. It also
// uses spot() to tell a tank that
// has fired from one that only
// aims.
//
// A turn has 50 instructions, and a
// call costs several. So the rules
// are all in main, which keeps its
// variables in registers.
#include "tank.h"

// From this far, its bullet takes
// more than a turn to reach us.
#define RANGE 4
// After this turn, it attacks from
// anywhere.
#define LATE 250
// How it faces, seen from here:
// against our way, or across our
// lane.
#define ONCOMING 2
#define ACROSS 3

// Drives one tile. Gives 0 if we
// were blocked, which saves a scan.
int step(void) {
  int before = px() + py();
  forward();
  return px() + py() - before;
}

void swerve(int right) {
  if (right) turn_right();
  else turn_left();
}

// Slides along a wall, to a random
// side, and tries for a gap.
void detour(void) {
  int side = random(2);
  int tries = 1 + random(8);
  while (tries-- > 0) {
    swerve(side);
    if (!step()) return;
    swerve(!side);
    if (step()) return;
  }
}

// Gives 0 if a wall got in the way.
int drive(int tiles) {
  while (tiles-- > 0)
    if (!step()) {
      detour();
      return 0;
    }
  return 1;
}

// Stops short of its line.
void dash(int ahead) {
  if (ahead > 3) ahead = 3 + 1;
  drive(1 + random(ahead - 1));
}

// Goes on firing while each shot
// meets something close by.
void burst(int shots) {
  do fire();
  while (ammo() && --shots);
}

// It is straight ahead. Close up,
// fire first and look later.
void shoot(int far) {
  int seen = ENEMY;
  if (far > 8 || !ammo())
    seen = scan(&far);
  while (seen == ENEMY) {
    if (ammo()) {
      burst(65);
      // Head on, bullets cancel.
      // Now and then, slip aside.
      if (far > 2 && !random(8)) {
        swerve(random(2));
        forward();
        return;
      }
    }
    seen = scan(&far);
  }
  drive(1);
}

// It aims at our side. From far
// off there is time to look for a
// bullet. Gives 0 if we stay.
int dodge(int far) {
  if (far > 8 && !spot(NULL))
    return 0;
  backward();
  return 1;
}

// Gives 0 if we have our back to a
// wall, and it is time to turn.
int retreat(void) {
  int before = px() + py();
  backward();
  return px() + py() != before
    || random(5);
}

int main(void) {
  // Below 0 means behind, or left.
  int ahead, right;
  while (1) {
    ping(&ahead, &right);
    ahead -= px();
    right -= py();
    // On these rows the seam is
    // open: go the short way round.
    if (py() < 8 || py() > 15) {
      if (ahead > 19) ahead -= 40;
      if (ahead < -20) ahead += 40;
    }
    if (dir() >= WEST) {
      ahead = -ahead;
      right = -right;
    }
    if (dir() & 1) {
      int was = ahead;
      ahead = right;
      right = -was;
    }

    // A rule that breaks out goes
    // back to ping. Any other ends
    // with a turn towards it.
    while (1) {
      // Mirror an enemy on our
      // left, to halve the rules.
      int aside = right;
      int aim = edir() - dir();
      if (right < 0) {
        aside = -aside;
        aim = -aim;
      }
      aim &= 3;

      if (aside == 0) {
        if (ahead > 0) {
          shoot(ahead);
          break;
        }
      } else if (ahead <= 0) {
        if (aim == ACROSS) {
          if (!ahead) {
            if (dodge(aside)) break;
          }
        } else if (ahead >= -2) {
          // Reverse to its line.
          for (; ahead; ahead++)
            backward();
        }
      } else if (aside >= RANGE
          || turn_number() > LATE) {
        // Attack, but seldom by
        // crossing its line, until
        // time is running out.
        int safe = aim != ACROSS
          || turn_number() > 500
          || !random(18);
        if (safe && ahead <= 1) {
          if (!drive(ahead)) break;
          ahead = 0;
        } else if (safe
            || ahead > 11) {
          dash(ahead);
          break;
        }
      } else if (aim == ACROSS
          && aside <= 2
          && ahead <= 10
          && ammo()) {
        // It is about to cross.
        burst(3);
        break;
      } else if (aim == ONCOMING
          && ahead <= 1) {
        // It is about to draw
        // level: face that line.
      } else if (ahead < RANGE) {
        if (retreat()) break;
      } else if (ahead > 5) {
        dash(ahead);
        break;
      } else if (random(6)) {
        // Let it come to us.
        break;
      }

      // Turn, and work out where it
      // is now with no ping.
      int was = ahead;
      if (right < 0) {
        turn_left();
        ahead = -right;
        right = was;
      } else {
        turn_right();
        ahead = right;
        right = -was;
      }
    }
  }
}
