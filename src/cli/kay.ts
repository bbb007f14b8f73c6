import type { Command } from 'commander';
import { kayRoot, runKay, validateKay, type Format, type KayRunOptions } from '../index.js';
import { runAndPrint, withRunOptions } from './runs.js';
import { printCorpus } from './validate.js';

const FOLDER_HELP = 'a folder of KAY vectors (default: the built-in ones)';

export function addKay(program: Command): void {
  const kay = program
    .command('kay')
    .description('KAY Sentinel vectors, for Ethereum state-delta extractors');
  kay
    .command('validate')
    .description('check the vectors, their expected records and the manifest')
    .argument('[dir]', FOLDER_HELP)
    .action(async (folder?: string) => {
      printCorpus(await validateKay(folder));
    });
  kay
    .command('root')
    .description("print the SSZ-V1 length and root of a vector's record")
    .argument('<file>', 'a KAY vector')
    .action(async (file: string) => {
      const { length, root } = await kayRoot(file);
      process.stdout.write(`${length} ${root}\n`);
    });
  const run = kay
    .command('run')
    .description('run the vectors against an extractor')
    .argument('[dir]', FOLDER_HELP)
    .requiredOption('--extractor <command>', 'a shell command that speaks the protocol')
    .option(
      '--subject <file>',
      'what the receipt is about (default: the file that the command runs)',
    )
    .option('--timeout <seconds>', 'the time for one answer (default: 10)', Number);
  withRunOptions(run).action(
    (corpus: string | undefined, flags: KayRunOptions & { format: Format }) =>
      runAndPrint((surroundings) => runKay({ ...flags, corpus, ...surroundings }), {
        ...flags,
        corpus,
      }),
  );
}
