import type { Ruleset } from '../../../engine/index.ts';
import type { Stored, TANK_MATCH } from '../../../storage/index.ts';
import { assemble, type Bytecode, InstructionSet, mnemonicAt, PC } from '../../../vm/index.ts';
import {
  type Board,
  Match,
  type MatchResult,
  type Side,
  type TankDetail,
  type TurnDiff,
} from '../../index.ts';
import { type ConsoleLog, EMPTY_LOG, logTurn } from './console-log.ts';
import { type MatchOptions, reviveMatchOptions } from './match-options.ts';

export type BySide<T> = Readonly<Record<Side, T>>;
export type SavedBout = Stored<typeof TANK_MATCH>;

export function bySide<T>(make: (side: Side) => T): BySide<T> {
  return { blue: make('blue'), red: make('red') };
}

export interface TankReadout extends TankDetail {
  /** The mnemonic and source line of the latest instruction. */
  readonly mnemonic?: string;
  readonly line?: number;
  /** The line that PC points at. */
  readonly nextLine?: number;
}

/** All that the screen shows of a match, between two turns. */
export interface Frame {
  readonly turn: number;
  readonly turnLimit: number;
  readonly walls: readonly string[];
  readonly board: Board;
  readonly tanks: BySide<TankReadout>;
  readonly log: ConsoleLog;
  readonly result?: MatchResult;
}

interface Listing {
  readonly bytecode: Bytecode;
  readonly lines: readonly number[];
}

/** A match together with what a spectator needs: the sources that it was assembled from, and its console. */
export class Bout {
  private log = EMPTY_LOG;
  private readonly listings: BySide<Listing>;

  private constructor(
    private readonly match: Match,
    readonly sources: BySide<string>,
    private readonly options: MatchOptions,
  ) {
    const language = { set: InstructionSet.of(match.world.ruleset), core: options.core };
    this.listings = bySide((side) => {
      const { bytecode, lines } = assemble(sources[side], language);
      if (!bytecode) throw new Error(`The ${side} program has errors.`);
      return { bytecode, lines };
    });
  }

  static start(
    ruleset: Ruleset,
    sources: BySide<string>,
    { arena, seed, turnLimit, core }: MatchOptions,
  ): Bout {
    const bout = new Bout(new Match(ruleset), sources, { arena, seed, turnLimit, core });
    bout.match.start({ ...bySide((side) => bout.listings[side].bytecode), arena, seed, turnLimit });
    return bout;
  }

  /** Throws if what was saved is damaged. */
  static resume(ruleset: Ruleset, saved: SavedBout): Bout {
    const bout = new Bout(Match.resume(ruleset, saved.world), saved.sources, reviveMatchOptions(saved));
    bout.log = saved.console;
    return bout;
  }

  get isOver(): boolean {
    return this.match.outcome !== null;
  }

  step(): TurnDiff {
    const diff = this.match.step();
    this.log = logTurn(this.log, diff);
    return diff;
  }

  lineOf(side: Side, address: number): number | undefined {
    return this.listings[side].lines[address];
  }

  frame(): Frame {
    const { match, log } = this;
    const { turn, turnLimit, walls } = match;
    const tanks = bySide((side) => this.readout(side));
    return {
      turn,
      turnLimit,
      walls,
      board: match.board(),
      tanks,
      log,
      result: this.isOver ? match.result() : undefined,
    };
  }

  save(): SavedBout {
    return { ...this.options, sources: this.sources, world: this.match.snapshot(), console: this.log };
  }

  private readout(side: Side): TankReadout {
    const detail = this.match.detail(side);
    return {
      ...detail,
      mnemonic: mnemonicAt(this.listings[side].bytecode, detail.latest),
      line: this.lineOf(side, detail.latest),
      nextLine: this.lineOf(side, detail.registers[PC]),
    };
  }
}
