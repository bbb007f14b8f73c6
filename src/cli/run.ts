import { Option, type Command } from 'commander';
import {
  BACKENDS,
  EXIT_CODES,
  FORMATS,
  renderError,
  renderRuns,
  runEach,
  type Format,
  type Invocation,
  type RunEachOptions,
  type Runs,
} from '../index.js';
import { configOption, corpusOption, failOnOption, profileOption, repeatable } from './options.js';
import { progressOn } from './progress.js';

const KEY_HELP = `
ESTAMORA_SIGNING_KEY holds the key that signs the receipt: a Stellar S… seed, or
an Ed25519 key in PEM. Without it, a throwaway key signs, which proves nothing.`;

async function runAndPrint({
  format,
  ...flags
}: RunEachOptions & { format: Format }): Promise<void> {
  const progress = progressOn(process.stderr);
  const result = await runEach({
    ...flags,
    signingKey: process.env.ESTAMORA_SIGNING_KEY,
    onProgress: progress.update,
  }).finally(progress.clear);
  printRuns(result, format, flags);
}

export function printRuns(result: Runs, format: Format, given: Invocation): void {
  const { status, runs, isSeveral } = result;
  process.exitCode = EXIT_CODES[status];
  for (const { error } of runs) if (error) process.stderr.write(`${renderError(error)}\n`);
  // As text, an aborted report would only say the same again.
  const isSaid = format === 'text' && !isSeveral && runs.some(({ error }) => error);
  process.stdout.write(isSaid ? `${status}\n` : renderRuns(result, format, given));
}

export function addRun(program: Command): void {
  program
    .command('run')
    .description("run a profile's vectors against a contract")
    .option('--wasm <files...>', 'the compiled contract, or several paths or quoted globs')
    .option('--asset <code:issuer>', "an asset's Stellar Asset Contract, in place of a wasm")
    .option('--contract <id>', 'a deployed contract, read through --rpc-url and run on a fork')
    .addOption(
      new Option('--backend <backend>', 'the embedded host, or a local network').choices(BACKENDS),
    )
    .option('--rpc-url <url>', 'the node (default for --backend rpc: http://localhost:8000/rpc)')
    .option(
      '--rpc-wait <seconds>',
      'how long to wait for a node that is not answering (default: 120)',
      Number,
    )
    .addOption(profileOption())
    .addOption(corpusOption())
    .addOption(configOption())
    .option('--only <id>', 'run this vector alone; may be repeated', repeatable)
    .addOption(failOnOption('the laxest tier that fails the run'))
    .addOption(
      new Option('--format <format>', 'what goes to stdout').choices(FORMATS).default('text'),
    )
    .option('--report <file>', 'write the report there, as JSON')
    .option('--receipt <file>', 'write a signed receipt there')
    .addHelpText('after', KEY_HELP)
    .action(runAndPrint);
}
