import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import {
  DEFAULT_CALLS,
  EXIT_CODES,
  explore,
  printable,
  renderDiscovered,
  renderExplored,
  statusOfSearch,
  type ExploreOptions,
} from '../index.js';
import {
  configOption,
  corpusOption,
  failOnOption,
  profileOption,
  wholeNumber,
  workersOption,
} from './options.js';
import { progressOn } from './progress.js';

async function exploreAndPrint({
  seed = randomInt(2 ** 32),
  ...flags
}: ExploreOptions): Promise<void> {
  const interruption = new AbortController();
  // Once, so that a second Ctrl-C ends the process as usual.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => {
      interruption.abort();
    });
  const progress = progressOn(process.stderr, 'Judging calls', { inLogs: true });
  process.stdout.write(`Seed ${seed}\n\n`);
  const result = await explore({
    ...flags,
    seed,
    signal: interruption.signal,
    onProgress: progress.update,
    onFinding: (finding) => {
      progress.clear();
      process.stdout.write(`${renderDiscovered(finding)}\n`);
    },
  }).finally(progress.clear);

  const { aborted } = interruption.signal;
  for (const warning of result.warnings) process.stderr.write(`${printable(warning)}\n`);
  process.stdout.write(renderExplored(result, aborted));
  process.exitCode = EXIT_CODES[statusOfSearch(result, flags.calls)];
}

export function addExplore(program: Command): void {
  program
    .command('explore')
    .description('call every function, guided by the code, and write what breaks a rule as vectors')
    .option('--wasm <file>', 'the compiled contract')
    .option('--asset <code:issuer>', "an asset's Stellar Asset Contract, in place of a wasm")
    .option('--seed <n>', 'repeats an earlier search (default: a random one)', wholeNumber)
    .option('--calls <n>', 'how many calls to judge', wholeNumber, DEFAULT_CALLS)
    .option('--out <dir>', 'where findings are written', 'estamora-findings')
    .option(
      '--search-corpus <dir>',
      'go on from the sequences in this folder, and add those that reach new code',
    )
    .addOption(workersOption())
    .addOption(profileOption())
    .addOption(corpusOption())
    .addOption(configOption())
    .addOption(failOnOption('the laxest tier that is a finding'))
    .action(exploreAndPrint);
}
