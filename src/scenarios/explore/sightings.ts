// What counts as new: a block that has not run, or a comparison that comes nearer to being equal.
import type { Trail } from '../../ledger/embedded/host.js';
import type { Transition } from '../../model/transition.js';
import { addressesIn } from '../../model/value.js';

/** One call of a function, as its copy saw it. */
export interface Sighting {
  name: string;
  /** With a word for each other thing that tells one way through the function from another. */
  blocks: (number | string)[];
  /** By comparison. Each is exact only where it is small. */
  gaps: [site: number, gap: number][];
}

/** A fault may not show in a call that is refused, or that changes nothing or has one party twice. */
const COURSES = ['refused', 'trivial', 'telling'] as const;
export type Course = (typeof COURSES)[number];

export const AFTER = 'after ';

/** The copy notes a comparison in a loop at most this often. */
const TURNS = 8;
const SITES_PER_COMPARISON = TURNS * COURSES.length;
/** A few different gaps show that the state has a say in a comparison. */
const MAX_GAPS = 3;

/** A comparison is a site of its own at each of its turns, and in each course of a call. */
export function gapsOf(trail: Trail | undefined, course: Course): [site: number, gap: string][] {
  const turns = new Map<number, number>();
  const first = COURSES.indexOf(course) * TURNS;
  return (trail?.gaps ?? []).map(([comparison, gap]) => {
    const turn = turns.get(comparison) ?? 0;
    turns.set(comparison, turn + 1);
    return [comparison * SITES_PER_COMPARISON + first + Math.min(turn, TURNS - 1), gap];
  });
}

export function courseAt(site: number): Course | undefined {
  return COURSES[Math.floor((site % SITES_PER_COMPARISON) / TURNS)];
}

/** As the parts of one condition are. */
export function areNeighbours(site: number, other: number): boolean {
  return Math.abs(site - other) <= 8 * SITES_PER_COMPARISON;
}

/** The copy gives a comparison of order an odd number. */
export function isABound(site: number): boolean {
  return Math.floor(site / SITES_PER_COMPARISON) % 2 === 1;
}

export function courseOf({ call, result }: Transition): Course {
  if (result.kind === 'refused') return 'refused';
  const parties = call.args.flatMap(addressesIn);
  const isForNothing = call.args.some(
    (arg) => arg.kind === 'integer' && arg.type === 'i128' && arg.value === 0n,
  );
  return result.writes.length === 0 || isForNothing || new Set(parties).size < parties.length
    ? 'trivial'
    : 'telling';
}

/** `follows` names the contract's own functions that last wrote what this call has. */
export function sightingOf(
  name: string,
  trail: Trail | undefined,
  course: Course,
  follows: readonly string[][],
): Sighting {
  return {
    name,
    blocks: [
      ...(trail?.blocks ?? []),
      course,
      ...follows.map((others) => others.map((other) => AFTER + other).join()),
    ],
    gaps: gapsOf(trail, course).map(([site, gap]) => [site, Number(gap)]),
  };
}

export interface Site {
  /** Its sides have been equal. */
  isMet: boolean;
  gaps: number[];
  nearest: number;
}

function magnitudeOf(gap: number): number {
  return Math.floor(Math.log2(Math.abs(gap)) / 2);
}

function isNewGap(site: Site | undefined, gap: number): boolean {
  if (!site) return true;
  if (site.isMet) return false;
  return (
    magnitudeOf(gap) < site.nearest || (site.gaps.length < MAX_GAPS && !site.gaps.includes(gap))
  );
}

/** All that has been seen of one function. */
export class Seen {
  readonly blocks = new Set<number | string>();
  readonly sites = new Map<number, Site>();

  isNew({ blocks, gaps }: Sighting): boolean {
    return (
      blocks.some((block) => !this.blocks.has(block)) ||
      gaps.some(([site, gap]) => isNewGap(this.sites.get(site), gap))
    );
  }

  /** Gives what was new. */
  add({ blocks, gaps }: Sighting): { blocks: Sighting['blocks']; sites: number[] } {
    const unseen = blocks.filter((block) => !this.blocks.has(block));
    for (const block of unseen) this.blocks.add(block);
    const news = gaps.filter(([site, gap]) => isNewGap(this.sites.get(site), gap));
    for (const [id, gap] of news) {
      const { gaps: earlier = [], nearest = Infinity } = this.sites.get(id) ?? {};
      this.sites.set(id, {
        isMet: gap === 0,
        gaps: [...earlier, gap].slice(0, MAX_GAPS),
        nearest: Math.min(nearest, magnitudeOf(gap)),
      });
    }
    return { blocks: unseen, sites: news.map(([site]) => site) };
  }
}

export class SeenByFunction {
  private readonly functions = new Map<string, Seen>();

  of(name: string): Seen {
    const seen = this.functions.get(name) ?? new Seen();
    this.functions.set(name, seen);
    return seen;
  }
}
