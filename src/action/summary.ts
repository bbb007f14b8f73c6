import * as core from '@actions/core';
import { messageOf, printable } from '../index.js';

/** A summary that cannot be written changes no verdict. */
export async function writeSummary(markdown: string): Promise<void> {
  try {
    await core.summary.addRaw(markdown).write();
  } catch (error) {
    core.warning(printable(`The job summary was not written: ${messageOf(error)}`));
  }
}
