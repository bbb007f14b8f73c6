import { runDifferential } from './differential.js';

const programs = Number(process.argv[2] ?? 2000);
if (!Number.isInteger(programs) || programs < 1) {
  console.error('Usage: npm run kay-differential -- [NUMBER-OF-PROGRAMS]');
  process.exit(64);
}
const result = await runDifferential(programs);
console.log(JSON.stringify({ programs, ...result }, null, 2));
process.exitCode = result.disagreeingSeeds.length > 0 ? 1 : 0;
