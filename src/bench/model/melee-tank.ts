import { ACC, ModelTank } from './tank.ts';

const [EMPTY, WALL, ENEMY, ALLY] = [0, 1, 2, 4];

/** The model's CPU, with senses that take in every tank. They run before anything moves or is hit. */
export class MeleeTank extends ModelTank {
  /** The last turn that it played. */
  lastTurn = 0;
  readonly team: number;
  private readonly all: readonly MeleeTank[];
  private readonly next: Int16Array;

  /** `all` holds the tanks before this one, and is given the rest later. */
  constructor(team: number, all: readonly MeleeTank[], next: Int16Array) {
    super();
    this.team = team;
    this.all = all;
    this.next = next;
    this.id = this.mates().length;
  }

  mates(): MeleeTank[] {
    return this.all.filter(({ team }) => team === this.team);
  }

  nearestEnemy(): MeleeTank {
    const away = ({ tile }: MeleeTank): number => {
      const columns = Math.abs((tile % 40) - (this.tile % 40));
      return Math.min(columns, 40 - columns) + Math.abs(Math.floor(tile / 40) - Math.floor(this.tile / 40));
    };
    return this.all
      .filter(({ team, hp }) => team !== this.team && hp > 0)
      .sort((a, b) => away(a) - away(b))[0];
  }

  protected override receive(id: number): number {
    return this.mates()[id]?.radio ?? 0;
  }

  protected override scan(_enemy: number, _wall: number, a: number, b: number): void {
    const ray = this.ray(this.tile, this.dir);
    const seen = ray.map((at) => this.all.find(({ tile, hp }) => tile === at && hp > 0)).find(Boolean);
    let [distance, type] = [ray.length + 1, WALL];
    if (seen === this) [distance, type] = [40, EMPTY];
    else if (seen) [distance, type] = [ray.indexOf(seen.tile) + 1, seen.team === this.team ? ALLY : ENEMY];
    this.registers[ACC] = type;
    this.registers[a] = distance;
    this.registers[b] = type;
  }

  protected override spot(_enemy: ModelTank, _sight: Uint8Array, a: number, b: number): void {
    const [nearest = [0, 0]] = this.all
      .filter(({ bullet }) => bullet >= 0)
      .map(({ bullet, bulletDir }) => [this.ray(bullet, bulletDir).indexOf(this.tile) + 1, bulletDir])
      .filter(([distance]) => distance >= 1 && distance <= 39)
      .sort((one, other) => one[0] - other[0] || one[1] - other[1]);
    [this.registers[a], this.registers[b]] = nearest;
  }

  /** The tiles ahead, up to a wall or once round. */
  private ray(from: number, dir: number): number[] {
    const tiles: number[] = [];
    for (let at = this.next[from * 4 + dir]; at >= 0 && tiles.length < 40; at = this.next[at * 4 + dir])
      tiles.push(at);
    return tiles;
  }
}
