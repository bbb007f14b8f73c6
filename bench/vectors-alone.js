// A fresh process for the benchmark: one run of the built library, timed from first vector to last.
// Given a file, it also records there every exchange with the host.
import { writeFileSync } from 'node:fs';
import { run } from '../dist/library/index.js';

const [recording] = process.argv.slice(2);
const exchanges = [];
const marks = [];

/** Listens at the host's own interface, so that the product needs no hook for it. */
function recordingInstance(Instance) {
  return function (module, imports) {
    let current;
    let found;
    const text = (encoding, at, length) =>
      Buffer.from(exports.memory.buffer, at >>> 0, length).toString(encoding);
    const ledger = {
      find_entry(key, keyLength, liveUntilAt) {
        const length = imports.ledger.find_entry(key, keyLength, liveUntilAt);
        const liveUntil = new DataView(exports.memory.buffer).getUint32(liveUntilAt >>> 0, true);
        found = { key: text('base64', key, keyLength), length, liveUntil };
        return length;
      },
      copy_entry(destination) {
        imports.ledger.copy_entry(destination);
        current.entries.push([
          found.key,
          text('base64', destination, found.length),
          found.liveUntil,
        ]);
      },
    };
    const { exports } = new Instance(module, { ...imports, ledger });
    let requestLength;
    const message = (length) => exports.message((requestLength = length));
    const handle = () => {
      const request = text('utf8', exports.message(requestLength), requestLength);
      current = { timed: marks.length > 0, request, entries: [] };
      const length = exports.handle();
      exchanges.push({ ...current, reply: text('utf8', exports.message(length), length) });
      return length;
    };
    return { exports: { ...exports, message, handle } };
  };
}

if (recording) WebAssembly.Instance = recordingInstance(WebAssembly.Instance);
const { report } = await run({
  wasm: 'examples/token.wasm',
  onProgress: () => marks.push(performance.now()),
});
if (report.status !== 'CONFORMANT') throw new Error(`The example token is ${report.status}.`);
if (recording) writeFileSync(recording, JSON.stringify(exchanges));
console.log(
  JSON.stringify({
    ms: marks.at(-1) - marks[0],
    calls: exchanges.filter(({ timed }) => timed).length,
  }),
);
