import { isatty } from 'node:tty';
import { TimeLeft } from '../../tanks/tournament/index.ts';

const INTERVAL_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

/** One line on standard error that counts up. It shows only at a terminal, and only if the work takes a while. */
export class ProgressLine {
  private readonly wanted = isatty(2);
  private due = performance.now() + INTERVAL_MS;
  private readonly timeLeft = new TimeLeft();
  private shown = false;

  constructor(
    private readonly total: number,
    private readonly things: string,
  ) {}

  show(done: number): void {
    if (!this.wanted || performance.now() < this.due) return;
    this.due = performance.now() + INTERVAL_MS;
    this.shown = true;
    const count = `${done.toLocaleString('en')} of ${this.total.toLocaleString('en')} ${this.things}`;
    const share = `${count} (${Math.floor((100 * done) / this.total)}%)`;
    const news = [share, this.timeLeft.after(done, this.total, performance.now())].filter(Boolean).join(', ');
    process.stderr.write(`${CLEAR_LINE}${news}. Ctrl+C cancels. `);
  }

  clear(): void {
    if (this.shown) process.stderr.write(CLEAR_LINE);
  }
}
