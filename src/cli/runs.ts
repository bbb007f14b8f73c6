// What `run` and `kay run` share: their flags for output, and how they end.
import { parseArgs } from 'node:util';
import { Option, type Command } from 'commander';
import {
  discardEarlierOutputs,
  EXIT_CODES,
  FORMATS,
  renderError,
  renderRuns,
  type Format,
  type Invocation,
  type RunOptions,
  type Runs,
} from '../index.js';
import { failOnOption, repeatable } from './options.js';
import { progressOn } from './progress.js';

const KEY_HELP = `
ESTAMORA_SIGNING_KEY holds the key that signs the receipt: a Stellar S… seed, or
an Ed25519 key in PEM. Without it, a throwaway key signs, which proves nothing.`;

/** Commander stops at the first flag that it refuses, so it may not have come to these two. */
function discardOutputsNamedIn(args: string[]): void {
  const options = { report: { type: 'string' }, receipt: { type: 'string' } } as const;
  const { report, receipt } = parseArgs({ args, options, strict: false }).values;
  discardEarlierOutputs({
    report: typeof report === 'string' ? report : undefined,
    receipt: typeof receipt === 'string' ? receipt : undefined,
  });
}

export function withRunOptions(command: Command): Command {
  return command
    .option('--only <id>', 'run this vector alone; may be repeated', repeatable)
    .addOption(failOnOption('the laxest tier that fails the run'))
    .addOption(
      new Option('--format <format>', 'what goes to stdout').choices(FORMATS).default('text'),
    )
    .option('--report <file>', 'write the report there, as JSON')
    .option('--receipt <file>', 'write a signed receipt there')
    .addHelpText('after', KEY_HELP)
    .exitOverride((error) => {
      if (error.exitCode !== 0) discardOutputsNamedIn(process.argv.slice(2));
      throw error;
    });
}

export async function runAndPrint(
  start: (surroundings: Pick<RunOptions, 'signingKey' | 'onProgress'>) => Promise<Runs>,
  { format, ...given }: Invocation & { format: Format },
): Promise<void> {
  const progress = progressOn(process.stderr, 'Running');
  const result = await start({
    signingKey: process.env.ESTAMORA_SIGNING_KEY,
    onProgress: progress.update,
  }).finally(progress.clear);

  const { status, runs, isSeveral } = result;
  process.exitCode = EXIT_CODES[status];
  for (const { error } of runs) if (error) process.stderr.write(`${renderError(error)}\n`);
  // As text, an aborted report would only say the same again.
  const isSaid = format === 'text' && !isSeveral && runs.some(({ error }) => error);
  process.stdout.write(isSaid ? `${status}\n` : renderRuns(result, format, given));
}
