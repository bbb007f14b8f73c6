import { Option, type Command } from 'commander';
import { inspect, printableJson, renderInspection, type InspectOptions } from '../index.js';
import { configOption, corpusOption, profileOption } from './options.js';

export function addInspect(program: Command): void {
  program
    .command('inspect')
    .description("show a contract's interface, and the set-up that a run would use")
    .requiredOption('--wasm <file>', 'the compiled contract')
    .addOption(profileOption())
    .addOption(corpusOption())
    .addOption(configOption())
    .addOption(
      new Option('--format <format>', 'what goes to stdout')
        .choices(['text', 'json'])
        .default('text'),
    )
    .action(async (flags: InspectOptions & { format: string }) => {
      const inspection = await inspect(flags);
      process.stdout.write(
        flags.format === 'json' ? printableJson(inspection) : renderInspection(inspection),
      );
    });
}
