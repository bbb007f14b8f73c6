// A search is cut into tasks. What comes of each follows from the task alone, on any thread.
import type { Lead } from '../safety/lead.js';
import type { Lesson } from './knowledge.js';
import type { Route } from './route.js';
import type { Tally } from './tally.js';

export type Errand =
  /** Fresh walks among the profile's methods, which find most faults soonest. */
  | { kind: 'open' }
  /** Fresh walks, and variations of what has been learnt. */
  | { kind: 'roam' }
  /** The same few calls again and again, for whatever counts them. */
  | { kind: 'repeat' }
  /** Tries to make these comparisons of a lesson's last call come out equal. */
  | { kind: 'study'; lesson: number; sites: number[] }
  /** Calls every other method after a lesson, with the same parties. */
  | { kind: 'branch'; lesson: number }
  /** Gives a lesson's last call each text of the dictionary. */
  | { kind: 'spell'; lesson: number }
  | { kind: 'replay'; route: Route };

export interface Task {
  /** The place of its profile among the contract's. */
  part: number;
  errand: Errand;
  seed: number;
  /** The most calls that it may judge. */
  calls: number;
  /** The ids of the methods that are no longer called. */
  dropped: string[];
  /** What was learnt between its hand's last task and the planning of this one. */
  news: Lesson[];
}

export interface Outcome {
  tally: Tally;
  lessons: Lesson[];
  /** Each ends in a call that broke the rule. */
  breaches: { rule: string; route: Route }[];
  leads: Lead[];
  /** The method that ran into a limit, which ends a task. */
  overran?: string;
}

/** This thread, or another. It takes its tasks in order. */
export interface Hand {
  /** False where it is to take no part, which changes no result. */
  isReady(): Promise<boolean>;
  /** How many tasks keep it from waiting for the next. */
  depth: number;
  perform(task: Task): Promise<Outcome>;
}
