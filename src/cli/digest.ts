import type { Command } from 'commander';
import { validate, type CorpusOptions } from '../index.js';
import { configOption, corpusOption } from './options.js';

export function addDigest(program: Command): void {
  program
    .command('digest')
    .description("print the corpus's digest and nothing else")
    .addOption(corpusOption())
    .addOption(configOption())
    .action((flags: CorpusOptions) => {
      process.stdout.write(`${validate(flags).digest}\n`);
    });
}
