import { EXIT_CODES, renderError } from '../index.js';

/** Left alone, Node would end on either of these with exit 1, which means NON_CONFORMANT. */
export function guardOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. The verdict stands.
    if (error.code === 'EPIPE') return;
    process.stderr.write(`Cannot write to stdout: ${error.message}\n`);
    process.exitCode = EXIT_CODES.EXECUTION_ERROR;
  });
  process.stderr.on('error', () => {
    // There is nowhere left to say so.
  });
  process.on('uncaughtException', (error) => {
    process.stderr.write(`${renderError(error)}\n`);
    process.exit(EXIT_CODES.INTERNAL_ERROR);
  });
}
