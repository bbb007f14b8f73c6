export interface Envelope {
    payloadType: string;
    payload: string;
    signatures: {
        keyid: string;
        sig: string;
    }[];
}
