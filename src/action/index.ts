import * as core from '@actions/core';
import { endingOf, EXIT_CODES, renderError, renderMarkdownNote } from '../index.js';
import { annotate, errorAnnotations } from './annotations.js';
import { maskSecrets, readCommand, type CommandName } from './inputs.js';
import type { Conclusion } from './conclusion.js';
import { runCommand } from './run.js';
import { writeSummary } from './summary.js';
import { validateCommand } from './validate.js';
import { verifyCommand } from './verify.js';

const COMMANDS: Record<CommandName, () => Conclusion | Promise<Conclusion>> = {
  run: runCommand,
  validate: validateCommand,
  digest: validateCommand,
  verify: verifyCommand,
};

async function conclude(): Promise<Conclusion> {
  try {
    return await COMMANDS[readCommand()]();
  } catch (error) {
    const status = endingOf(error);
    const text = renderError(error);
    core.info(text);
    annotate(errorAnnotations(error));
    return { status, exitCode: EXIT_CODES[status], summary: renderMarkdownNote(status, text) };
  }
}

maskSecrets();
const { status, exitCode, summary } = await conclude();
process.exitCode = exitCode;
core.setOutput('status', status);
core.setOutput('exit-code', exitCode);
await writeSummary(summary);
