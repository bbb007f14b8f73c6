import type { Lesson } from './knowledge.js';
import type { Hand, Outcome, Task } from './task.js';

export interface Planned extends Omit<Task, 'news'> {
  /** How many lessons had been learnt. */
  known: number;
}

interface Ticket {
  planned: Planned;
  settle: (outcome: Outcome | undefined) => void;
}

interface Post {
  hand: Hand;
  load: number;
  /** How many lessons it has been told. */
  told: number;
}

/** Gives each task to whichever hand is free, with the lessons that it lacks. */
export class Dispatcher {
  private readonly queue: Ticket[] = [];
  private readonly posts: Post[] = [];
  private failure?: { error: unknown };

  constructor(
    hands: readonly Hand[],
    private readonly lessons: readonly Lesson[],
  ) {
    for (const hand of hands)
      hand.isReady().then(
        (isReady) => {
          if (isReady) this.posts.push({ hand, load: 0, told: 0 });
          this.deal();
        },
        (error: unknown) => {
          this.fail(error);
        },
      );
  }

  /** Gives nothing for a task that is withdrawn, or lost with a hand that failed. */
  submit(planned: Planned): Promise<Outcome | undefined> {
    const outcome = new Promise<Outcome | undefined>((settle) =>
      this.queue.push({ planned, settle }),
    );
    if (this.failure) this.withdraw();
    this.deal();
    return outcome;
  }

  /** Those that no hand has begun. */
  withdraw(): void {
    for (const { settle } of this.queue.splice(0)) settle(undefined);
  }

  get hasFailed(): boolean {
    return this.failure !== undefined;
  }

  /** A search that lost a task has not judged what it says. */
  requireWhole(): void {
    if (this.failure) throw this.failure.error;
  }

  private fail(error: unknown): void {
    this.failure ??= { error };
    this.withdraw();
  }

  private deal(): void {
    for (const post of this.posts)
      while (post.load < post.hand.depth) {
        const ticket = this.queue.shift();
        if (!ticket) return;
        const { known, ...task } = ticket.planned;
        const news = this.lessons.slice(post.told, known);
        post.told = known;
        post.load += 1;
        post.hand.perform({ ...task, news }).then(
          (outcome) => {
            post.load -= 1;
            ticket.settle(outcome);
            this.deal();
          },
          (error: unknown) => {
            this.fail(error);
            ticket.settle(undefined);
          },
        );
      }
  }
}
