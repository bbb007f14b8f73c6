import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import {
  counted,
  DEFAULT_CALLS,
  EXIT_CODES,
  explore,
  printable,
  renderDiscovered,
  type ExploreOptions,
} from '../index.js';
import { configOption, corpusOption, failOnOption, profileOption, wholeNumber } from './options.js';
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
  const { calls, findings, doubt, warnings } = await explore({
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
  for (const warning of warnings) process.stderr.write(`${printable(warning)}\n`);
  const ending = aborted ? ', until it was interrupted' : '';
  process.stdout.write(
    `${counted(findings.length, 'finding')} in ${counted(calls, 'call')}${ending}\n`,
  );
  if (findings.length > 0) process.exitCode = EXIT_CODES.NON_CONFORMANT;
  else if (aborted || doubt !== undefined || calls < (flags.calls ?? DEFAULT_CALLS))
    process.exitCode = EXIT_CODES.INCONCLUSIVE;
}

export function addExplore(program: Command): void {
  program
    .command('explore')
    .description("judge generated calls by the profile's rules, and write what fails as vectors")
    .option('--wasm <file>', 'the compiled contract')
    .option('--asset <code:issuer>', "an asset's Stellar Asset Contract, in place of a wasm")
    .option('--seed <n>', 'repeats an earlier search (default: a random one)', wholeNumber)
    .option('--calls <n>', 'how many calls to judge', wholeNumber, DEFAULT_CALLS)
    .option('--out <dir>', 'where findings are written', 'estamora-findings')
    .addOption(profileOption())
    .addOption(corpusOption())
    .addOption(configOption())
    .addOption(failOnOption('the laxest tier that is a finding'))
    .action(exploreAndPrint);
}
