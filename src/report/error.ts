import { KnownError } from '../model/errors.js';
import { printable } from './printable.js';

/** Only our own bug comes with a stack. */
export function renderError(error: unknown): string {
  if (error instanceof KnownError) return printable(error.message);
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return printable(
    `This is a bug in estamora, and says nothing about the contract. Please report it at https://github.com/estamora/conformance/issues\n${detail}`,
  );
}
