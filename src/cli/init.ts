import type { Command } from 'commander';
import {
  counted,
  EXIT_CODES,
  init,
  printable,
  printableLine,
  type Initialized,
  type InitOptions,
} from '../index.js';
import { configOption, corpusOption, failOnOption, profileOption } from './options.js';

function linesOf({ files, baselines }: Initialized): string[] {
  return [
    ...baselines.flatMap(({ wasm, waivers, status }) => [
      `${wasm}: ${status}${waivers.length > 0 ? `, with ${counted(waivers.length, 'new waiver')}` : ''}`,
      ...waivers.map(({ rule, reason }) => `  ${rule}  ${reason}`),
    ]),
    ...files.map(({ path, written, extended }) => {
      if (extended) return `Added to ${path}`;
      return written ? `Wrote ${path}` : `Left ${path} as it is, since it exists`;
    }),
  ];
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description("write each contract's set-up into estamora.yaml, with a workflow")
    .requiredOption('--wasm <files...>', 'the compiled contracts: paths, globs and !exclusions')
    .option('--baseline', 'waive each present finding, so that only new ones fail')
    .option('--until <day>', 'the last day of those waivers, as 2027-03-31')
    .addOption(failOnOption('the laxest tier that fails the run'))
    .addOption(profileOption())
    .addOption(corpusOption())
    .addOption(configOption())
    .action(async (flags: InitOptions) => {
      const result = await init(flags);
      const { baselines, warnings, problems } = result;
      for (const line of linesOf(result)) process.stdout.write(`${printableLine(line)}\n`);
      for (const note of [...warnings, ...problems]) process.stderr.write(`${printable(note)}\n`);
      if (problems.length > 0 || baselines.some(({ status }) => status !== 'CONFORMANT'))
        process.exitCode = EXIT_CODES.INCONCLUSIVE;
    });
}
