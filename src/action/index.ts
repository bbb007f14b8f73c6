import * as core from '@actions/core';
import {
  discardEarlierOutputs,
  endingOf,
  EXIT_CODES,
  renderError,
  renderFailure,
} from '../index.js';
import { errorAnnotations, workspace } from './annotations.js';
import { newArtifact } from './artifact.js';
import { noteSummary, type Conclusion } from './conclusion.js';
import { writeDocuments } from './documents.js';
import { exploreCommand } from './explore.js';
import {
  readAudience,
  readCommand,
  readIntendedOutputs,
  type Audience,
  type CommandName,
} from './inputs.js';
import { publish } from './publish.js';
import { kayRunCommand, runCommand } from './run.js';
import { maskSecrets } from './secrets.js';
import { kayValidateCommand, validateCommand } from './validate.js';
import { verifyCommand } from './verify.js';

const COMMANDS: Record<CommandName, () => Promise<Conclusion>> = {
  run: runCommand,
  explore: exploreCommand,
  validate: validateCommand,
  digest: validateCommand,
  verify: verifyCommand,
  'kay validate': kayValidateCommand,
  'kay run': kayRunCommand,
};

async function conclude(): Promise<[Conclusion, Audience]> {
  let audience: Audience = { checkRun: false, comment: false };
  try {
    discardEarlierOutputs(readIntendedOutputs());
    const command = readCommand();
    audience = readAudience(command);
    return [await COMMANDS[command](), audience];
  } catch (error) {
    const status = endingOf(error);
    const text = renderError(error);
    core.info(text);
    await writeDocuments(newArtifact('error').folder, (format) =>
      renderFailure(error, format, { root: workspace() }),
    ).catch((cause: unknown) => {
      core.info(renderError(cause));
    });
    const annotations = errorAnnotations(error);
    const summary = noteSummary(status, text);
    return [{ status, exitCode: EXIT_CODES[status], annotations, summary }, audience];
  }
}

maskSecrets();
const [conclusion, audience] = await conclude();
process.exitCode = conclusion.exitCode;
core.setOutput('status', conclusion.status);
core.setOutput('exit-code', conclusion.exitCode);
await publish(conclusion, audience);
// A transfer that missed its deadline would keep the process alive. The log is flushed first.
process.stdout.write('', () => process.exit());
