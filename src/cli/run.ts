import { Option, type Command } from 'commander';
import { BACKENDS, runEach, type Format, type RunEachOptions } from '../index.js';
import { configOption, corpusOption, profileOption, wholeNumber } from './options.js';
import { runAndPrint, withRunOptions } from './runs.js';

export function addRun(program: Command): void {
  const command = program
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
    .option('--explore <calls>', 'after the vectors, judge this many generated calls', wholeNumber)
    .option('--seed <n>', "of those calls (default: from the contract's hash)", wholeNumber)
    .option('--out <dir>', 'write what they find there, as vectors')
    .addOption(profileOption())
    .addOption(corpusOption())
    .addOption(configOption());
  withRunOptions(command).action((flags: RunEachOptions & { format: Format }) =>
    runAndPrint((surroundings) => runEach({ ...flags, ...surroundings }), flags),
  );
}
