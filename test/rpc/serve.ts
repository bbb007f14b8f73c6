// node --import tsx test/rpc/serve.ts [PORT [OPTIONS]]: a stand-in node that closes a ledger each
// second. OPTIONS is JSON, such as {"latencyMs":400,"protocol":27}.
import { StandIn } from './stand-in/node.js';

const [port = '0', options = '{}'] = process.argv.slice(2);
const { url } = await StandIn.start({ port: Number(port), ledgerMs: 1000, ...JSON.parse(options) });
console.log(url);
