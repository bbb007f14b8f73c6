import type { Command } from 'commander';
import { repro, type ReproOptions } from '../index.js';
import { configOption, corpusOption, profileOption } from './options.js';

export function addRepro(program: Command): void {
  program
    .command('repro')
    .description('print a Rust test for soroban-sdk that fails as a finding does')
    .requiredOption('--wasm <file>', 'the compiled contract')
    .requiredOption('--only <id>', 'the vector that fails')
    .option('--upgrade-from <old>', 'the wasm that it replaces')
    .addOption(profileOption())
    .addOption(corpusOption())
    .addOption(configOption())
    .action(async (flags: ReproOptions) => {
      process.stdout.write(await repro(flags));
    });
}
