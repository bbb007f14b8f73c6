import type { Timing } from '../model/result.js';

export type ProgressListener = (done: number, total: number, ids?: readonly string[]) => void;

/** The time since the last report of progress goes to the vectors that it names, in equal parts. */
export class Stopwatch {
  private readonly start = performance.now();
  private last = this.start;
  private readonly vectors = new Map<string, number>();

  /** Reports to the caller's listener too. */
  listener(onProgress: ProgressListener | undefined): ProgressListener {
    return (done, total, ids = []) => {
      const now = performance.now();
      for (const id of ids) this.vectors.set(id, (now - this.last) / 1000 / ids.length);
      this.last = now;
      onProgress?.(done, total);
    };
  }

  stop(): Timing {
    return { seconds: (performance.now() - this.start) / 1000, vectors: this.vectors };
  }
}
