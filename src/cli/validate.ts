import type { Command } from 'commander';
import {
  describeCorpus,
  formatDiagnostic,
  printable,
  validate,
  type CheckedCorpus,
  type CorpusOptions,
} from '../index.js';
import { configOption, corpusOption } from './options.js';

export function printCorpus(corpus: CheckedCorpus): void {
  for (const warning of corpus.diagnostics) {
    process.stderr.write(`${printable(formatDiagnostic(warning))}\n`);
  }
  process.stdout.write(`${describeCorpus(corpus)}\n`);
}

export function addValidate(program: Command): void {
  program
    .command('validate')
    .description('check the profiles, the vectors and the config')
    .addOption(corpusOption())
    .addOption(configOption())
    .action((flags: CorpusOptions) => {
      printCorpus(validate(flags));
    });
}
