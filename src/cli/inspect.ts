import { Option, type Command } from 'commander';
import {
  EXIT_CODES,
  init,
  inspect,
  printable,
  printableJson,
  renderInspection,
  type InspectOptions,
} from '../index.js';
import { configOption, corpusOption, profileOption } from './options.js';

function onAWasm(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .requiredOption('--wasm <file>', 'the compiled contract')
    .addOption(profileOption())
    .addOption(corpusOption())
    .addOption(configOption());
}

export function addInspect(program: Command): void {
  onAWasm(program, 'inspect', "show a contract's interface, and the set-up that a run would use")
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

export function addInit(program: Command): void {
  onAWasm(program, 'init', 'write that set-up as estamora.yaml, with a workflow').action(
    async (flags: InspectOptions) => {
      const { inspection, files, warnings } = await init(flags);
      for (const { path, written } of files) {
        process.stdout.write(
          written ? `Wrote ${path}\n` : `Left ${path} as it is, since it exists\n`,
        );
      }
      for (const warning of warnings) process.stderr.write(`${printable(warning)}\n`);
      if (inspection.setup.problem === undefined) return;
      process.stderr.write(`${printable(inspection.setup.problem)}\n`);
      process.exitCode = EXIT_CODES.INCONCLUSIVE;
    },
  );
}
