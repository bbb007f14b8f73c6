import { join } from 'node:path';
import { KnownError } from '../../src/model/errors.js';
import { Random } from './random.js';
import { Scratch } from './scratch.js';
import { processorMs } from './watchdog.js';

/** A crash is whatever the CLI would end on with exit 5. */
export async function fuzz({ targets, seed, first, inputs, folder, onInput, onCrash }) {
  const rows = targets.map((target) => ({
    target,
    tally: { inputs: 0, accepted: 0, crashes: 0, ms: 0, slowestMs: 0 },
  }));
  const turns = rows.flatMap((row) => Array(row.target.share).fill(row));
  for (let number = first; number < first + inputs; number++) {
    onInput(number);
    const row = turns[number % turns.length];
    const { target, tally } = row;
    row.attempt ??= target.prepare(new Scratch(join(folder, target.name)));
    const start = processorMs();
    let input;
    try {
      if (await row.attempt(new Random(seed, number), (bytes) => (input = bytes))) tally.accepted++;
    } catch (error) {
      if (!(error instanceof KnownError)) {
        tally.crashes++;
        onCrash({ name: target.name, number, input, error });
      }
    }
    const ms = processorMs() - start;
    tally.inputs++;
    tally.ms += ms;
    tally.slowestMs = Math.max(tally.slowestMs, ms);
  }
  return new Map(rows.map(({ target, tally }) => [target.name, tally]));
}
