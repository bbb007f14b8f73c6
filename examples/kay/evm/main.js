import { exactJson } from './exact-json.js';
import { extract } from './extract.js';
import { readInput } from './input.js';

const [file, ...extra] = process.argv.slice(2);
if (file === undefined || extra.length > 0) {
  console.error('Usage: node examples/kay/evm/main.js TRANSACTION.json');
  process.exit(64);
}

try {
  const vector = {
    vector_id: 'KS-ST-999',
    category: 'Storage',
    compliance_level: 'MUST',
    expected_result: 'PASS',
    description: 'A transaction run on @ethereumjs/vm.',
    specification_version: '1.0.0',
    ...(await extract(await readInput(file))),
  };
  console.log(exactJson(vector, 2));
} catch (error) {
  console.error(`${file}: ${error.message}`);
  process.exitCode = 1;
}
