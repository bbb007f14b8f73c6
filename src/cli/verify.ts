import type { Command } from 'commander';
import { EXIT_CODES, renderVerification, verify, type VerifyOptions } from '../index.js';
import { configOption, corpusOption, failOnOption, profileOption, repeatable } from './options.js';

type Flags = Omit<VerifyOptions, 'receipt' | 'keys'> & { key?: string[] };

async function verifyAndPrint(receipt: string, { key = [], ...flags }: Flags): Promise<void> {
  const verification = await verify({ ...flags, receipt, keys: key });
  process.exitCode = EXIT_CODES[verification.accepted ? 'CONFORMANT' : 'NON_CONFORMANT'];
  process.stdout.write(renderVerification(verification));
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('accept a receipt only if this wasm passed these requirements')
    .argument('<receipt>', 'the receipt that `run` wrote')
    .requiredOption('--wasm <file>', 'the contract about to be released')
    .option('--key <key>', 'a trusted G… address or PEM file; may be repeated', repeatable)
    .addOption(profileOption())
    .option('--profile-digest <digest>', "require this digest in place of the profile's own")
    .option('--corpus-digest <digest>', "require this digest in place of the corpus's own")
    .addOption(corpusOption())
    .addOption(configOption())
    .addOption(failOnOption('the weakest setting that the run may have had'))
    .option('--allow-waivers', 'accept a run that had waivers')
    .option('--allow-stand-ins', 'accept a run that had stand-in collaborators')
    .action(verifyAndPrint);
}
