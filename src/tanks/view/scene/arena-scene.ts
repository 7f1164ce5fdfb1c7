import { BoundingBox, type Engine, PointerSystem, Scene, vec } from 'excalibur';
import type { StagedScene } from '../../../ui/stage/index.ts';
import type { Point } from '../../index.ts';
import { COLOURS } from '../../index.ts';
import type { Exercise } from '../state/exercise.ts';
import type { Camera } from '../state/match-options.ts';
import type { Shown } from '../state/playback.ts';
import { type Team, teamsOf } from '../state/teams.ts';
import { type BlastKind, Blasts } from './blasts.ts';
import { Flags } from './flags.ts';
import { Floor } from './floor.ts';
import {
  closestScale,
  cornersOf,
  type Framing,
  frameAround,
  LESSON_ZOOM,
  MATCH_ZOOM,
  type Size,
  widestScale,
  type ZoomLimits,
} from './framing.ts';
import { ModMarks } from './mod-marks.ts';
import type { Moment } from './moment.ts';
import { Sensors } from './sensors.ts';
import { Shots } from './shots.ts';
import { placeTags } from './tag-places.ts';
import { isOldWreck, TankActor } from './tank-actor.ts';
import { TankTag } from './tank-tag.ts';
import { TreadMarks } from './tread-marks.ts';
import { acrossSeam, ahead, blockersOf, type Flight, flightsOf } from './turn-animation.ts';

/** The camera covers about two thirds of the way to its goal in this time. */
const CAMERA_LAG_MS = 160;

/** The field. One unit of its world is one tile. It only draws: all that it shows comes through `show`. */
export class ArenaScene extends Scene implements StagedScene {
  /** Whom the camera keeps in view. */
  follows: Camera = 'field';
  /** For reduced motion: nothing glides, flashes or shakes. */
  calm = false;
  exercise?: Exercise;
  chosen?: number;
  isAnimating = true;

  private readonly flags = new Flags({ z: 1 });
  private readonly floor = new Floor({ z: 0 });
  private readonly marks = new TreadMarks({ z: 1 });
  private readonly modMarks = new ModMarks({ z: 1 });
  private readonly sensors = new Sensors({ z: 2 });
  private readonly shots = new Shots({ z: 2 });
  private readonly tanks = COLOURS.map((_, tank) => new TankActor(tank));
  private readonly blasts = new Blasts({ z: 5 });
  private readonly tags = COLOURS.map((_, tank) => new TankTag(tank));

  private flights: readonly Flight[] = [];
  private teams?: readonly Team[];
  private startedAt = 0;
  private framing?: Framing;
  private size: Size = { width: 0, height: 0 };

  constructor(private shown: Shown) {
    super();
    // It asks where the canvas is on every frame, which makes the page lay itself out once more.
    const pointers = this.world.get(PointerSystem);
    if (pointers) this.world.remove(pointers);
    const { floor, marks, sensors, shots, blasts, tanks, tags } = this;
    for (const actor of [floor, this.flags, marks, this.modMarks, sensors, shots, blasts, ...tanks, ...tags])
      this.add(actor);
  }

  /** Shows a match as it stands, with nothing left of the one before. */
  reset(shown: Shown): void {
    this.show({ ...shown, duration: undefined });
    this.marks.clear();
    this.framing = undefined;
  }

  show(shown: Shown): void {
    const { frame, duration } = shown;
    const turnsOn = frame.turn - this.shown.frame.turn;
    this.shown = shown;
    this.startedAt = performance.now();
    for (const actors of [this.tanks, this.tags])
      for (const [tank, { graphics }] of actors.entries())
        graphics.isVisible = tank < frame.board.tanks.length;
    this.teams = teamsOf(frame.board.tanks);
    this.modMarks.marks = frame.marks;
    this.flights = flightsOf(frame.events, frame.board);
    if (turnsOn !== (duration === undefined ? 0 : 1)) this.marks.clear();
    if (duration === undefined) {
      this.blasts.clear();
      return;
    }
    this.marks.add(frame);
    if (!this.calm) for (const flight of this.flights) this.addBlasts(flight, duration);
  }

  override onPreUpdate(engine: Engine, elapsed: number): void {
    const now = performance.now();
    const { frame, duration } = this.shown;
    const time = !duration || this.calm ? 1 : Math.min(1, (now - this.startedAt) / duration);
    const { exercise, teams, chosen } = this;
    const instant = {
      frame,
      exercise,
      teams,
      chosen,
      events: frame.events,
      flights: this.flights,
      time,
      scale: 1,
    };
    const tanks = this.tanks.slice(0, frame.board.tanks.length);
    for (const actor of tanks) actor.place(instant);

    const cameraMoves = this.aim(tanks, engine.screen.resolution, elapsed);
    const { x, y, scale } = this.framing as Framing;
    const shake = this.blasts.advance(now);
    this.camera.zoom = scale;
    this.camera.pos = vec(x + shake.x / scale, y + shake.y / scale);

    const widest = widestScale(this.size);
    this.floor.show(
      frame.walls,
      (scale < widest * 1.3 ? widest : closestScale(this.size, this.zoomLimits)) * engine.screen.pixelRatio,
    );
    this.flags.lessonMap = exercise;

    const moment: Moment = { ...instant, scale };
    const view = BoundingBox.fromDimension(
      this.size.width / scale,
      this.size.height / scale,
      vec(0.5, 0.5),
      vec(x, y),
    );
    for (const actor of tanks) actor.fit(scale);
    this.sensors.moment = moment;
    this.shots.moment = moment;
    // In a running match it would be taken for a live bullet.
    const isStill = duration === undefined || (time === 1 && frame.result !== undefined);
    this.shots.blockers = isStill ? blockersOf(this.flights, frame.events) : [];
    const tags = tanks.flatMap(({ pos }, number) => {
      const room = this.tags[number].measure(moment, pos, view);
      return room ? { ...room, number } : [];
    });
    for (const [i, box] of placeTags(tags, view).entries()) this.tags[tags[i].number].pos = vec(box.x, box.y);
    this.isAnimating = time < 1 || cameraMoves || this.blasts.isBusy;
  }

  private get zoomLimits(): ZoomLimits {
    return this.exercise ? LESSON_ZOOM : MATCH_ZOOM;
  }

  /** Eases the camera towards its goal, and says whether it has further to go. */
  private aim(tanks: readonly TankActor[], { width, height }: Size, elapsed: number): boolean {
    const followed = tanks.filter(({ tank }) =>
      this.follows === 'both' ? !isOldWreck(this.shown.frame, tank) : this.follows === COLOURS[tank],
    );
    // A lesson's map is a small part of the field, and the rest is wall.
    const map = this.exercise ? cornersOf(this.exercise.area) : [];
    const points = followed.length > 0 ? followed.map(({ pos }) => pos) : map;
    const goal = frameAround(points, { width, height }, this.zoomLimits);
    const from = this.framing ?? goal;
    const resized = width !== this.size.width || height !== this.size.height;
    const arrived =
      Math.hypot(goal.x - from.x, goal.y - from.y) * goal.scale < 0.5 &&
      Math.abs(goal.scale / from.scale - 1) < 0.002;
    // When a followed tank crosses the seam, the camera cuts.
    const cuts = this.calm || resized || arrived || Math.abs(goal.x - from.x) > 20;

    const share = 1 - Math.exp(-Math.max(elapsed, 1) / CAMERA_LAG_MS);
    const towards = (key: keyof Framing): number => from[key] + (goal[key] - from[key]) * share;
    this.size = { width, height };
    this.framing = cuts ? goal : { x: towards('x'), y: towards('y'), scale: towards('scale') };
    return !cuts;
  }

  private addBlasts({ owner, from, tiles, fresh, endsAt, against }: Flight, duration: number): void {
    const add = (kind: BlastKind, place: Point, time: number): void =>
      this.blasts.add({ kind, ...place, startsAt: this.startedAt + time * duration });
    if (fresh) add('muzzle', ahead(from, 0.8), 0);
    if (endsAt === undefined) return;

    const end = acrossSeam(ahead(from, tiles));
    const { events } = this.shown.frame;
    const kills = events.some((event) => event.type === 'hit' && event.by === owner && event.hp === 0);
    if (against === 'tank') add(kills ? 'kill' : 'hit', end, endsAt);
    else add('ricochet', end, endsAt);
  }
}
