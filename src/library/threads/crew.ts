import { KnownError } from '../../model/errors.js';
import type { Hand } from '../../scenarios/explore/task.js';
import { DEFAULT_CALLS, type ExploreSettings, type SearchRecipe } from '../explore-settings.js';
import { threadsFor } from './thread.js';

/** About as many as this thread judges while another starts. */
const CALLS_PER_THREAD = 1000;
/** So that a thread has its next task while this one is busy with its own. */
const DEPTH = 3;

/** The other threads of a search, given what tells this thread's set-up from any other. */
export type Crew = (identity: string) => Hand[];

/** Each sets the contract up for itself, and joins in once it has. */
export async function withCrew<Result>(
  { wasm, asset, corpus, config, profile, failOn }: SearchRecipe,
  { workers, calls = DEFAULT_CALLS }: ExploreSettings,
  work: (crew: Crew) => Promise<Result>,
): Promise<Result> {
  const threads = threadsFor(workers, Math.ceil(calls / CALLS_PER_THREAD));
  const members = threads.map((thread) => ({
    thread,
    // What is wrong with the input is this thread's to report.
    identity: thread
      .ask('set up', { wasm, asset, corpus, config, profile, failOn })
      .catch((error: unknown) => {
        thread.requireAlive();
        if (!(error instanceof KnownError)) throw error;
      }),
  }));
  void Promise.allSettled(members.map(({ identity }) => identity));
  try {
    const result = await work((own) =>
      members.map(({ thread, identity }) => ({
        isReady: async () => (await identity) === own,
        depth: DEPTH,
        perform: (task) => thread.ask('walk', task),
      })),
    );
    for (const thread of threads) thread.requireAlive();
    return result;
  } finally {
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}
