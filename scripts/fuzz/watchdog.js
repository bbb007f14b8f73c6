// A thread of its own, since an input that hangs never gives the main one back.
import { writeSync } from 'node:fs';
import { isMainThread, Worker, workerData } from 'node:worker_threads';

const POLL_MS = 250;
/** Processor time, so that a busy machine is no hang. Waiting for ever is one too. */
const LIMIT_MS = { processor: 20_000, clock: 300_000 };

export function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Gives the function to call with each input's number, as that input starts. */
export function startWatchdog(limits = LIMIT_MS) {
  const current = new Int32Array(new SharedArrayBuffer(4));
  new Worker(new URL(import.meta.url), { workerData: { current, limits }, execArgv: [] }).unref();
  return (number) => Atomics.store(current, 0, number);
}

function watch({ current, limits }) {
  let since;
  setInterval(() => {
    const now = { number: Atomics.load(current, 0), processor: processorMs(), clock: Date.now() };
    if (now.number !== since?.number) since = now;
    if (Object.entries(limits).every(([kind, limit]) => now[kind] - since[kind] < limit)) return;
    writeSync(2, `Input ${now.number} hangs. Repeat it with --first ${now.number} --inputs 1\n`);
    process.kill(process.pid, 'SIGKILL');
  }, POLL_MS);
}

if (!isMainThread && workerData?.limits) watch(workerData);
