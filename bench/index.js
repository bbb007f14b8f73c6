// npm run bench [-- PART... --rpc-url URL]. docs/performance.md has the method.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { benchKay } from './kay.js';
import { benchRpc } from './rpc.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { values, positionals } = parseArgs({
  options: { 'rpc-url': { type: 'string' } },
  allowPositionals: true,
});

const PARTS = {
  kay: benchKay,
  rpc: () => benchRpc(values['rpc-url']),
};

for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!(name in PARTS)) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  for (const { measure, value, unit, most, least } of await PARTS[name]()) {
    const bound = most === undefined ? least && `at least ${least}` : `at most ${most}`;
    const verdict = bound ? `${value > most || value < least ? 'MISSED' : 'met'}: ${bound}` : '';
    const figure = `${Number(value.toPrecision(3))} ${unit}`;
    console.log(`${measure.padEnd(58)}${figure.padEnd(16)}${verdict}`.trimEnd());
  }
}
