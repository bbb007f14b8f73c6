import { Option, type Command } from 'commander';
import { RUN_BACKENDS, runEach, type Format, type RunEachOptions } from '../index.js';
import {
  configOption,
  corpusOption,
  profileOption,
  repeatable,
  wholeNumber,
  workersOption,
} from './options.js';
import { runAndPrint, withRunOptions } from './runs.js';

const HEADERS_HELP = `
ESTAMORA_RPC_HEADERS holds headers for the node, one to a line. Put a key there,
since other users of a machine can read a command line.`;

type Flags = RunEachOptions & { format: Format; rpcHeader?: string[] };

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description("run a profile's vectors against a contract")
    .option(
      '--wasm <files...>',
      "the compiled contract, or several paths, globs and !exclusions (default: the config's contracts)",
    )
    .option(
      '--upgrade-from <old>',
      'judge it as an upgrade of this wasm, or of this C… address, read through --rpc-url',
    )
    .option('--asset <code:issuer>', "an asset's Stellar Asset Contract, in place of a wasm")
    .option('--contract <id>', 'a deployed contract, read through --rpc-url and run on a fork')
    .addOption(
      new Option(
        '--backend <backend>',
        'the embedded host, a local network, or that network if it takes the wasm',
      ).choices(RUN_BACKENDS),
    )
    .option('--rpc-url <url>', 'the node (default for --backend rpc: http://localhost:8000/rpc)')
    .option(
      '--rpc-header <header>',
      '"Name: value", for every request; may be repeated',
      repeatable,
    )
    .option(
      '--rpc-wait <seconds>',
      'how long to wait for a node that is not answering (default: 120)',
      Number,
    )
    .option('--explore <calls>', 'after the vectors, judge this many generated calls', wholeNumber)
    .option('--seed <n>', "of those calls (default: from the contract's hash)", wholeNumber)
    .option('--out <dir>', 'write what they find there, as vectors')
    .option('--trace', 'show the trace of each finding and other refusal, as --only does')
    .addOption(workersOption())
    .addOption(profileOption())
    .addOption(corpusOption())
    .addOption(configOption());
  withRunOptions(command)
    .addHelpText('after', HEADERS_HELP)
    .action(({ rpcHeader = [], ...flags }: Flags) => {
      const rpcHeaders = [process.env.ESTAMORA_RPC_HEADERS ?? '', ...rpcHeader];
      return runAndPrint(
        (surroundings) => runEach({ ...flags, rpcHeaders, ...surroundings }),
        flags,
      );
    });
}
