import type { Inspection } from '../model/inspection.js';
export declare function renderInspection({ subject, protocol, profile, functions, errors, methods, setup, }: Inspection): string;
