import type { Command } from 'commander';
import {
  describeCorpus,
  formatDiagnostic,
  printable,
  validate,
  type CorpusOptions,
} from '../index.js';
import { configOption, corpusOption } from './options.js';

export function addValidate(program: Command): void {
  program
    .command('validate')
    .description('check the profiles, the vectors and the config')
    .addOption(corpusOption())
    .addOption(configOption())
    .action((flags: CorpusOptions) => {
      const corpus = validate(flags);
      for (const warning of corpus.diagnostics) {
        process.stderr.write(`${printable(formatDiagnostic(warning))}\n`);
      }
      process.stdout.write(`${describeCorpus(corpus)}\n`);
    });
}
