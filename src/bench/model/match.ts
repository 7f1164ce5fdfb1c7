// The rules once more, as plainly and quickly as they can be written, with no ECS. The game never runs this:
// it is the speed baseline, and the second opinion that the property tests hold the systems to.
import { seedFrom } from '../../engine/index.ts';
import type { DuelBoard, Outcome, Pose } from '../../tanks/index.ts';
import type { Halt } from '../../vm/index.ts';
import { type ModelProgram, Op } from './code.ts';
import type { Ground } from './ground.ts';
import { Err, ModelTank } from './tank.ts';

const ERROR_NAMES = [null, 'WALL', 'TANK', 'AMMO', 'LOOP', 'STACK', 'DIV0', 'ADDR'] as const;

export class ModelMatch {
  turn = 0;
  outcome: Outcome | null = null;
  private readonly blue = new ModelTank();
  private readonly red = new ModelTank();
  private next: Int16Array = new Int16Array(0);
  private sight: Uint8Array = new Uint8Array(0);
  private turnLimit = 0;

  start(blue: ModelProgram, red: ModelProgram, ground: Ground, seed: number, turnLimit: number): void {
    [this.blue, this.red].forEach((tank, side) => {
      tank.load(side === 0 ? blue : red, seedFrom(seed, side === 0 ? 'blue' : 'red'));
      [tank.tile, tank.dir] = ground.starts[side];
    });
    this.next = ground.next;
    this.sight = ground.sight;
    this.turnLimit = turnLimit;
    this.turn = 0;
    this.outcome = null;
  }

  playOut(): void {
    while (this.outcome === null) this.step();
  }

  step(): void {
    const { blue, red, sight } = this;
    const blueAction = blue.think(red, sight);
    const redAction = red.think(blue, sight);
    const blueFires = blueAction === Op.FIRE && isLoaded(blue);
    const redFires = redAction === Op.FIRE && isLoaded(red);

    const blueTo = this.steer(blue, blueAction);
    const redTo = this.steer(red, redAction);
    if (blueTo === redTo || (blueTo === red.tile && redTo === blue.tile)) {
      if (blueTo !== blue.tile) blue.error = Err.TANK;
      if (redTo !== red.tile) red.error = Err.TANK;
    } else {
      blue.tile = blueTo;
      red.tile = redTo;
      if (blue.bullet >= 0) this.land(blue);
      if (red.bullet >= 0) this.land(red);
    }

    if (blueFires) fire(blue);
    if (redFires) fire(red);
    if (blue.bullet >= 0 || red.bullet >= 0) {
      this.fly();
      this.fly();
    }

    this.turn++;
    if (blue.hp === 0 || red.hp === 0) this.end('destroyed');
    else if (blue.halted && red.halted && blue.bullet < 0 && red.bullet < 0) this.end('halted');
    else if (this.turn === this.turnLimit) this.end('turn-limit');
  }

  board(): DuelBoard {
    const owners = (['blue', 'red'] as const).filter((side) => this[side].bullet >= 0);
    return {
      blue: stateOf(this.blue),
      red: stateOf(this.red),
      bullets: owners.map((owner) => ({ owner, ...poseOf(this[owner].bullet, this[owner].bulletDir) })),
    };
  }

  /** Turns the tank, and returns the tile that it is heading for. */
  private steer(tank: ModelTank, action: Op): number {
    if (action > Op.ROT_R) return tank.tile;
    if (action >= Op.ROT_L) {
      tank.dir = (tank.dir + (action === Op.ROT_R ? 1 : 3)) & 3;
      return tank.tile;
    }
    const to = this.next[tank.tile * 4 + (action === Op.MOV_F ? tank.dir : tank.dir ^ 2)];
    if (to >= 0) return to;
    tank.error = Err.WALL;
    return tank.tile;
  }

  private fly(): void {
    const { blue, red, next } = this;
    const blueFrom = blue.bullet;
    const redFrom = red.bullet;
    if (blueFrom >= 0) {
      blue.bullet = next[blueFrom * 4 + blue.bulletDir];
      this.land(blue);
    }
    if (redFrom >= 0) {
      red.bullet = next[redFrom * 4 + red.bulletDir];
      this.land(red);
    }
    if (blue.bullet < 0 || red.bullet < 0) return;
    if (blue.bullet === red.bullet || (blue.bullet === redFrom && red.bullet === blueFrom))
      blue.bullet = red.bullet = -1;
  }

  /** The owner's bullet hits any tank on its tile. */
  private land(owner: ModelTank): void {
    const victim = owner.bullet === this.blue.tile ? this.blue : this.red;
    if (owner.bullet !== victim.tile) return;
    owner.bullet = -1;
    if (victim.hp > 0) victim.hp--;
    if (victim.onHit >= 0) victim.hitWaits = true;
  }

  private end(reason: Outcome['reason']): void {
    const lead = this.blue.hp - this.red.hp;
    this.outcome = { winner: lead > 0 ? 'blue' : lead < 0 ? 'red' : 'draw', reason };
  }
}

function isLoaded(tank: ModelTank): boolean {
  if (tank.bullet >= 0) tank.error = Err.AMMO;
  return tank.bullet < 0;
}

function fire(tank: ModelTank): void {
  tank.bullet = tank.tile;
  tank.bulletDir = tank.dir;
}

export function poseOf(tile: number, dir: number): Pose {
  return { x: tile % 40, y: Math.floor(tile / 40), facing: (['E', 'S', 'W', 'N'] as const)[dir] };
}

export function stateOf({
  tile,
  dir,
  hp,
  halted,
  fault,
  registers,
  error,
  output,
}: ModelTank): DuelBoard['blue'] {
  const [R0, R1, R2, R3, R4, R5, R6, R7, ACC, SP, PC, CMP] = registers;
  const haltReason = fault === Err.NONE ? 'END' : (ERROR_NAMES[fault] as Halt);
  return {
    ...poseOf(tile, dir),
    hp,
    halted,
    haltReason: halted ? haltReason : null,
    registers: { R0, R1, R2, R3, R4, R5, R6, R7, ACC, SP, PC, CMP },
    error: ERROR_NAMES[error],
    output: output.slice(0, 65536),
  };
}
