import type { Ruleset } from '../../../engine/index.ts';
import { LADDER_POINTS, LESSON_STARS, type Storage, type Stored } from '../../../storage/index.ts';
import { LESSONS, type Lesson } from '../../academy/index.ts';
import { rulesOfLesson, withoutMods } from '../../plugin.ts';
import { ProgramLibrary } from '../state/program-library.ts';
import { BestScores } from './best-scores.ts';
import { LessonDrafts } from './lesson-drafts.ts';

export interface Chapter {
  readonly title: string;
  readonly lessons: readonly Lesson[];
}

export interface Part {
  readonly title: string;
  readonly chapters: readonly Chapter[];
}

const FIRST_PART = 'From a first step to a duel';

/** The course, and how far the student has come. It needs no DOM. */
export class Academy {
  readonly chapters: readonly Chapter[];
  /** Chapter by chapter, so a mod's lesson comes at the end of the chapter that it names. */
  readonly lessons: readonly Lesson[];
  readonly stars: BestScores;
  /** For each rung that has been beaten, the most points won against it. */
  readonly points: BestScores<Stored<typeof LADDER_POINTS>>;
  readonly drafts: LessonDrafts;
  readonly library: ProgramLibrary;

  constructor(
    private readonly ruleset: Ruleset,
    storage: Storage,
  ) {
    const all = ruleset.content(LESSONS);
    this.chapters = [...new Set(all.map(({ chapter }) => chapter))].map((title) => ({
      title,
      lessons: all.filter(({ chapter }) => chapter === title),
    }));
    this.lessons = this.chapters.flatMap(({ lessons }) => lessons);
    this.stars = new BestScores(storage, LESSON_STARS);
    this.points = new BestScores(storage, LADDER_POINTS);
    this.library = new ProgramLibrary(storage);
    this.drafts = new LessonDrafts(storage, this.library);
  }

  async refresh(): Promise<void> {
    await Promise.all([this.stars, this.points, this.drafts, this.library].map((part) => part.refresh()));
  }

  get parts(): Part[] {
    const parts: { title: string; chapters: Chapter[] }[] = [];
    for (const chapter of this.chapters) {
      const title = chapter.lessons[0].part ?? parts.at(-1)?.title ?? FIRST_PART;
      if (title !== parts.at(-1)?.title) parts.push({ title, chapters: [] });
      parts.at(-1)?.chapters.push(chapter);
    }
    return parts;
  }

  get ladderRules(): Ruleset {
    return withoutMods(this.ruleset);
  }

  rulesOf(lesson: Lesson): Ruleset {
    return rulesOfLesson(this.ruleset, lesson);
  }

  numberOf(lesson: Lesson): number {
    return this.lessons.indexOf(lesson) + 1;
  }

  /** The first unsolved lesson from the one last worked on, so that skipping ahead is respected. */
  get upNext(): Lesson | undefined {
    const places = this.drafts.all.map(({ id }) => this.lessons.findIndex(({ name }) => name === id));
    const from = places.find((place) => place >= 0) ?? 0;
    return [...this.lessons.slice(from), ...this.lessons].find(({ name }) => this.stars.of(name) === 0);
  }
}
