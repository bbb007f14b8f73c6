import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { ExecutionError, messageOf } from '../../model/errors.js';
import { PACKAGE_ROOT } from '../../model/installation.js';
import { errorFrom, type Answer, type Jobs, type Question } from './messages.js';

/** Each has a host of its own, of about 100 MB. */
const MAX_BY_DEFAULT = 8;

/** Besides this one, which is a worker too. A short job ends before another could start. */
export function threadsFor(workers: number | undefined, mostOfUse: number): Thread[] {
  const count = workers ?? Math.min(availableParallelism(), MAX_BY_DEFAULT, mostOfUse);
  return Array.from({ length: count - 1 }, () => new Thread());
}

/** Another thread, which answers its questions in order. */
export class Thread {
  // Some of this process's flags, such as --input-type, would keep it from starting.
  private readonly worker = new Worker(join(PACKAGE_ROOT, 'dist/library/thread.js'), {
    execArgv: [],
  });
  private readonly waiting: ((answer: Answer | ExecutionError) => void)[] = [];
  private death?: ExecutionError;

  constructor() {
    this.worker.on('message', (answer: Answer) => this.waiting.shift()?.(answer));
    this.worker.on('error', (error) => {
      this.die(messageOf(error));
    });
    this.worker.on('exit', (code) => {
      this.die(`it exited with ${code}`);
    });
  }

  async ask<Job extends keyof Jobs>(
    job: Job,
    input: Jobs[Job]['input'],
  ): Promise<Jobs[Job]['output']> {
    this.requireAlive();
    this.worker.postMessage({ job, input } satisfies Question<Job>);
    const answer = await new Promise<Answer | ExecutionError>((settle) =>
      this.waiting.push(settle),
    );
    if (answer instanceof ExecutionError) throw answer;
    if ('error' in answer) throw errorFrom(answer.error);
    return answer.output as Jobs[Job]['output'];
  }

  requireAlive(): void {
    if (this.death) throw this.death;
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }

  private die(cause: string): void {
    this.death ??= new ExecutionError(`A worker stopped: ${cause}. \`--workers 1\` uses none.`);
    for (const settle of this.waiting.splice(0)) settle(this.death);
  }
}
