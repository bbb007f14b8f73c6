import type { Verification } from './verify.js';
export declare function renderVerification(verification: Verification): string;
