// A melee's rules once more, for the tests to hold the systems to. It is written to be read, and is no speed baseline.
import { seedFrom } from '../../engine/index.ts';
import { COLOURS, type MatchSetup, type Outcome } from '../../tanks/index.ts';
import { compile, Op } from './code.ts';
import { tablesOf } from './ground.ts';
import { poseOf, stateOf } from './match.ts';
import { MeleeTank } from './melee-tank.ts';
import { Err } from './tank.ts';

export class ModelMelee {
  turn = 0;
  reason: Outcome['reason'] | null = null;
  readonly tanks: MeleeTank[] = [];
  private readonly next: Int16Array;
  private readonly sight: Uint8Array;
  private readonly turnLimit: number;

  constructor({ programs, teams, starts, arena, seed, turnLimit }: Required<MatchSetup>) {
    ({ next: this.next, sight: this.sight } = tablesOf(arena));
    this.turnLimit = turnLimit;
    for (const [at, { x, y, facing }] of starts.entries()) {
      const tank = new MeleeTank(teams[at], this.tanks, this.next);
      tank.load(compile(programs[at]), seedFrom(seed, COLOURS[at]));
      tank.tile = y * 40 + x;
      tank.dir = 'ESWN'.indexOf(facing);
      this.tanks.push(tank);
    }
  }

  step(): void {
    this.turn++;
    for (const tank of this.tanks) {
      tank.radio = tank.sent;
      if (tank.hp === 0) tank.error = Err.NONE;
    }
    const onField = this.tanks.filter(({ hp }) => hp > 0);
    const actions = onField.map((tank) => tank.think(tank.nearestEnemy(), this.sight));
    const triggered = onField.filter((_, at) => actions[at] === Op.FIRE);
    const firing = triggered.filter(({ bullet }) => bullet < 0);
    for (const tank of triggered) if (tank.bullet >= 0) tank.error = Err.AMMO;

    this.move(onField, actions);
    this.hit(onField);
    for (const tank of firing) [tank.bullet, tank.bulletDir] = [tank.tile, tank.dir];
    this.fly(onField);
    this.fly(onField);

    const living = onField.filter(({ hp }) => hp > 0);
    for (const tank of onField) tank.lastTurn = this.turn;
    if (new Set(living.map(({ team }) => team)).size <= 1) this.reason = 'destroyed';
    else if (living.every(({ halted }) => halted) && this.shooters().length === 0) this.reason = 'halted';
    else if (this.turn === this.turnLimit) this.reason = 'turn-limit';
  }

  /** As `treads melee --json` prints it. */
  board(): object {
    return {
      tanks: this.tanks.map(stateOf),
      bullets: this.shooters().map((tank) => ({
        owner: this.tanks.indexOf(tank),
        ...poseOf(tank.bullet, tank.bulletDir),
      })),
    };
  }

  places(): number[] {
    const standings = this.tanks.map((tank) => ({
      team: tank.team,
      left: tank.mates().reduce((sum, { hp }) => sum + hp, 0),
      lasted: Math.max(...tank.mates().map(({ lastTurn }) => lastTurn)),
    }));
    return standings.map(({ left, lasted }) => {
      const better = standings.filter((other) => other.left > left || (left === 0 && other.lasted > lasted));
      return 1 + new Set(better.map(({ team }) => team)).size;
    });
  }

  private shooters(): MeleeTank[] {
    return this.tanks.filter(({ bullet }) => bullet >= 0);
  }

  private move(tanks: readonly MeleeTank[], actions: readonly Op[]): void {
    const moves = tanks.map((tank, at) => {
      const action = actions[at];
      if (action === Op.ROT_R) tank.dir = (tank.dir + 1) % 4;
      if (action === Op.ROT_L) tank.dir = (tank.dir + 3) % 4;
      if (action !== Op.MOV_F && action !== Op.MOV_B) return { tank, to: tank.tile };
      const to = this.next[tank.tile * 4 + (action === Op.MOV_F ? tank.dir : (tank.dir + 2) % 4)];
      if (to < 0) tank.error = Err.WALL;
      return { tank, to: to < 0 ? tank.tile : to };
    });
    for (;;) {
      const stopped = moves.filter(
        ({ tank, to }) =>
          to !== tank.tile &&
          moves.some(
            (other) =>
              other.tank !== tank && (other.to === to || (other.to === tank.tile && other.tank.tile === to)),
          ),
      );
      if (stopped.length === 0) break;
      for (const move of stopped) [move.to, move.tank.error] = [move.tank.tile, Err.TANK];
    }
    for (const { tank, to } of moves) tank.tile = to;
  }

  private hit(onField: readonly MeleeTank[]): void {
    for (const shooter of this.shooters()) {
      const victim = onField.find(({ tile }) => tile === shooter.bullet);
      if (!victim) continue;
      shooter.bullet = -1;
      victim.hp = Math.max(0, victim.hp - 1);
      if (victim.onHit >= 0) victim.hitWaits = true;
    }
  }

  private fly(onField: readonly MeleeTank[]): void {
    const from = new Map(this.shooters().map((tank) => [tank, tank.bullet]));
    for (const tank of this.shooters()) tank.bullet = this.next[tank.bullet * 4 + tank.bulletDir];
    this.hit(onField);
    const meet = (a: MeleeTank, b: MeleeTank): boolean =>
      a !== b && (a.bullet === b.bullet || (a.bullet === from.get(b) && b.bullet === from.get(a)));
    for (const tank of this.shooters().filter((a, _, all) => all.some((b) => meet(a, b)))) tank.bullet = -1;
  }
}
