// Files share a worker, so what one leaves running would disturb the next.
import { setTimeout as sleep } from 'node:timers/promises';

const CLOSING_MS = 5000;

const running = () =>
  process.getActiveResourcesInfo().filter((kind) => /^(Timeout|TCP|Process|FSEvent)/.test(kind));

const inherited = running();

function leftOver(): string[] {
  const kinds = running();
  for (const kind of inherited) if (kinds.includes(kind)) kinds.splice(kinds.indexOf(kind), 1);
  return kinds;
}

afterAll(async () => {
  const deadline = Date.now() + CLOSING_MS;
  while (leftOver().length > 0 && Date.now() < deadline) await sleep(10);
  expect(leftOver(), 'what this file left running').toEqual([]);
});
