/** How many pixels are rendered for a frame in motion, at each grade. Motion hides the loss. */
const BUDGETS = [130_000, 90_000, 60_000];
/** The share of a 60 Hz frame that the walls may take, in milliseconds. */
const ALLOWED_MS = 6;
const FRAMES_JUDGED = 15;

/** Finds the highest resolution that this machine can render in motion. */
export class AdaptiveResolution {
  private grade = 0;
  private costs: number[] = [];

  get pixels(): number {
    return BUDGETS[this.grade];
  }

  /** Notes how long a frame took. It goes by the median of several, so that one hiccup changes nothing. */
  note(milliseconds: number): void {
    if (this.costs.push(milliseconds / this.pixels) < FRAMES_JUDGED) return;
    const cost = this.costs.sort((one, other) => one - other)[FRAMES_JUDGED >> 1];
    // A finer grade must fit with room to spare, or it would be taken and dropped by turns.
    const fits = BUDGETS.findIndex(
      (pixels, grade) => pixels * cost < ALLOWED_MS * (grade < this.grade ? 0.7 : 1),
    );
    this.grade = fits < 0 ? BUDGETS.length - 1 : fits;
    this.costs = [];
  }
}
