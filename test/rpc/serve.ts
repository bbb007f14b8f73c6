// node --import tsx test/rpc/serve.ts [PORT]: a stand-in node that closes a ledger each second.
import { StandIn } from './stand-in/node.js';

const { url } = await StandIn.start({ port: Number(process.argv[2] ?? 0), ledgerMs: 1000 });
console.log(url);
