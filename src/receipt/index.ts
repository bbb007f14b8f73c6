export { readReceipt, sha256OfExtractor, sha256OfWasm } from './files.js';
export { issueReceipt } from './issue.js';
export { signingKeyFrom, trustedKeyFrom } from './keys.js';
export { verifyEvidence } from './verify.js';
