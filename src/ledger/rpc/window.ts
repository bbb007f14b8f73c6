import pLimit from 'p-limit';

const NARROWEST = 4;
const WIDEST = 32;

/**
 * How many simulations are under way at once. A node takes about as many as it has cores and turns
 * the rest away, but one that is far off spends its time waiting for the next.
 */
export class Window {
  readonly limit = pLimit(NARROWEST);
  private width = NARROWEST;

  /** A windowful of answers widens it by one, and a failure halves it. */
  async learnFrom<Result>(attempt: Promise<Result>): Promise<Result> {
    try {
      const result = await attempt;
      this.resize(this.width + 1 / this.width);
      return result;
    } catch (error) {
      this.resize(this.width / 2);
      throw error;
    }
  }

  private resize(width: number): void {
    this.width = Math.min(Math.max(width, NARROWEST), WIDEST);
    this.limit.concurrency = Math.floor(this.width);
  }
}
