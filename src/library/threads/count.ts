import { UsageError } from '../../model/errors.js';

const MAX_WORKERS = 64;

export function checkWorkers(workers = 1): void {
  if (!Number.isInteger(workers) || workers < 1 || workers > MAX_WORKERS)
    throw new UsageError(`The number of workers is a whole number from 1 to ${MAX_WORKERS}.`);
}
