// A wasm as lines of text with its call graph, and back again.
import wabt from 'wabt';

const CUSTOM_SECTION = 0;
const HEADER_BYTES = 8;

const toolkit = await wabt();

function functionsIn(lines) {
  const types = [];
  const functions = [];
  for (const [at, line] of lines.entries()) {
    const type = /^ {2}\(type .*\(func(?: \(param ([^)]*)\))?( \(result)?/.exec(line);
    const header = /^ {2}\((?:import "(\w+)" "(\w+)" \()?func \(;\d+;\) \(type (\d+)\)/.exec(line);
    const call = /^\s+call (\d+)/.exec(line);
    if (type) types.push({ arity: type[1]?.split(' ').length ?? 0, returns: Boolean(type[2]) });
    if (header) {
      const imported = header[1] && `${header[1]}.${header[2]}`;
      functions.push({ ...types[header[3]], imported, calls: [] });
    }
    if (call) functions.at(-1).calls.push({ at, callee: Number(call[1]) });
    // With direct calls alone, what the graph does not reach can never execute.
    if (/^\s+(call_indirect|\(start )/.test(line))
      throw new Error(`The call graph would be incomplete: line ${at + 1} is ${line.trim()}`);
  }
  return functions;
}

function exportsIn(lines) {
  return lines.flatMap((line) => {
    const [, name, index] = /^ {2}\(export "(\w+)" \(func (\d+)/.exec(line) ?? [];
    return name === undefined ? [] : [{ name, index: Number(index) }];
  });
}

/** The text format has no place for them, and the host needs them. */
function customSectionsOf(wasm) {
  const sections = [];
  for (let start = HEADER_BYTES; start < wasm.length;) {
    let end = start + 1;
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7, end += 1) {
      size += (wasm[end] & 0x7f) << shift;
      more = wasm[end] >= 0x80;
    }
    if (wasm[start] === CUSTOM_SECTION) sections.push(wasm.subarray(start, end + size));
    start = end + size;
  }
  return sections;
}

export function listingOf(wasm) {
  // A copy, since wabt reads a pooled Buffer from the start of its pool.
  const read = toolkit.readWasm(new Uint8Array(wasm), {});
  const lines = read.toText({}).split('\n');
  read.destroy();
  const functions = functionsIn(lines);
  return {
    lines,
    functions,
    exports: exportsIn(lines),

    /** The function and all that it calls. A Set's iterator also visits what is added on the way. */
    closureOf(index) {
      const reached = new Set([index]);
      for (const caller of reached)
        for (const { callee } of functions[caller].calls) reached.add(callee);
      return reached;
    },

    assemble(edited) {
      const module = toolkit.parseWat('mutant', edited.join('\n'));
      try {
        module.validate();
        return Buffer.concat([module.toBinary({}).buffer, ...customSectionsOf(wasm)]);
      } finally {
        module.destroy();
      }
    },
  };
}
