#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { endingOf, EXIT_CODES, printable, renderError, runnerVersion } from '../index.js';
import { addDigest } from './digest.js';
import { addExplore } from './explore.js';
import { addInit } from './init.js';
import { addInspect } from './inspect.js';
import { addKay } from './kay.js';
import { guardOutput } from './output.js';
import { addRepro } from './repro.js';
import { addRun } from './run.js';
import { addValidate } from './validate.js';
import { addVerify } from './verify.js';

const EXIT_CODE_HELP = `
Exit codes:
  0   CONFORMANT, or the corpus is valid, or the receipt is accepted
  1   NON_CONFORMANT, or the receipt is refused
  2   INCONCLUSIVE: nothing failed, but something is undecided
  3   PROFILE_ERROR: the corpus or config is invalid
  4   EXECUTION_ERROR: the wasm or its set-up gave no run
  5   a bug in estamora
  64  wrong usage`;

function program(): Command {
  const estamora = new Command('estamora')
    .description('Checks a compiled Soroban contract against conformance vectors.')
    .version(runnerVersion())
    .addHelpText('after', EXIT_CODE_HELP)
    .configureOutput({
      outputError: (message, write) => {
        // A misspelt flag's value may be a key.
        write(printable(message.replace(/^(error: unknown option '[^=']*)=.*'/s, "$1'")));
      },
    })
    .exitOverride();
  for (const add of [
    addRun,
    addVerify,
    addRepro,
    addExplore,
    addInspect,
    addInit,
    addValidate,
    addDigest,
    addKay,
  ])
    add(estamora);
  return estamora;
}

guardOutput();
// Only ever exitCode: process.exit() would cut off what is still on its way through a pipe.
try {
  await program().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_CODES.USAGE_ERROR;
  } else {
    process.stderr.write(`${renderError(error)}\n`);
    process.exitCode = EXIT_CODES[endingOf(error)];
  }
}
