export interface Outputs {
    /** Where to write the JSON report. */
    report?: string;
    /** Where to write the receipt. Without it, nothing is signed. */
    receipt?: string;
}
/**
 * Removes the reports and receipts that earlier runs wrote for these paths, with a label or without,
 * and no other file. Every run starts with it. Call it when a run was meant and cannot start.
 */
export declare function discardEarlierOutputs(outputs: Outputs): void;
