// The other thread's side.
import { parentPort } from 'node:worker_threads';
import { DEFAULT_FAIL_ON } from '../../model/scalars.js';
import { spaceOf, Walker } from '../../scenarios/explore/index.js';
import { loaderFor, runUntaken } from '../batch.js';
import { identityOf, policyOf, setUpFor } from '../search-setup.js';
import { sentError, type Answer, type Jobs, type Question, type SentRun } from './messages.js';

/** One for each of the contract's profiles. */
const walkers: Walker[] = [];

const JOBS: { [Job in keyof Jobs]: (input: Jobs[Job]['input']) => Promise<Jobs[Job]['output']> } = {
  async 'set up'(recipe) {
    const { found, loaded } = await setUpFor(recipe);
    const policy = policyOf(found, loaded, recipe.failOn ?? DEFAULT_FAIL_ON);
    for (const [part, each] of found.entries())
      if (each.summary.problem === undefined)
        walkers[part] = new Walker(await spaceOf(each, part, policy));
    return identityOf(found, loaded);
  },
  walk(task) {
    const walker = walkers[task.part];
    if (!walker) throw new Error('The thread has no such profile.');
    return walker.perform(task);
  },
  async run(batch) {
    const loadFor = loaderFor(
      batch.options,
      batch.contracts.map(({ path }) => path),
    );
    return (await runUntaken(batch, loadFor)).map(([place, run]): [number, SentRun] => {
      if ('reason' in run) return [place, run];
      const { corpus, error, ...rest } = run;
      return [
        place,
        { ...rest, error: error && sentError(error), hasCorpus: corpus !== undefined },
      ];
    });
  },
};

async function answer<Job extends keyof Jobs>({ job, input }: Question<Job>): Promise<Answer> {
  try {
    return { output: await JOBS[job](input) };
  } catch (error) {
    return { error: sentError(error) };
  }
}

export function serve(): void {
  let last = Promise.resolve();
  parentPort?.on('message', (question: Question) => {
    last = last.then(async () => parentPort?.postMessage(await answer(question)));
  });
}
