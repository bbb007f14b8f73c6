import { readFile } from 'node:fs/promises';
import { bigIntToUnpaddedBytes, hexToBytes } from '@ethereumjs/util';
import Ajv from 'ajv';
import { FORKS } from './extract.js';

const hex = (bytes) => ({ type: 'string', pattern: `^0x([0-9a-fA-F]{2})${bytes}$` });
const [address, word, bytes] = [hex('{20}'), hex('{32}'), hex('*')];
const decimal = { type: 'string', pattern: '^[0-9]+$' };
// JSON.parse rounds a larger number, so that has to come as a string.
const integer = {
  ...decimal,
  type: ['integer', 'string'],
  minimum: 0,
  maximum: Number.MAX_SAFE_INTEGER,
};
const mapOf = (propertyNames, values) => ({
  type: 'object',
  propertyNames,
  additionalProperties: values,
});
const fields = (required, optional) => ({
  type: 'object',
  properties: { ...required, ...optional },
  required: Object.keys(required),
  additionalProperties: false,
});

const quantity = { type: 'string', pattern: '^0x[0-9a-fA-F]*$' };
const authorization = fields({
  chainId: quantity,
  address,
  nonce: quantity,
  yParity: quantity,
  r: quantity,
  s: quantity,
});

/** As RLP has them. Given `0x0` as it is, the VM would reject the transaction for a leading zero. */
function authorizationBytes({ chainId, address: delegate, nonce, yParity, r, s }) {
  const minimal = (text) => bigIntToUnpaddedBytes(BigInt(`0x0${text.slice(2)}`));
  return [minimal(chainId), hexToBytes(delegate), ...[nonce, yParity, r, s].map(minimal)];
}

const validate = new Ajv({ allowUnionTypes: true }).compile(
  fields({
    fork_identifier: { enum: FORKS },
    pre_state: mapOf(
      address,
      fields({ nonce: integer, balance: decimal, code: bytes, storage: mapOf(word, word) }),
    ),
    transaction: fields(
      { from: address, nonce: integer, gas_limit: integer },
      {
        to: address,
        value: integer,
        data: bytes,
        gas_price: integer,
        authorization_list: { type: 'array', items: authorization },
      },
    ),
  }),
);

export async function readInput(file) {
  const input = JSON.parse(new TextDecoder().decode(await readFile(file)));
  if (!validate(input)) {
    const [{ instancePath, message, params }] = validate.errors;
    const detail = params.additionalProperty ?? params.allowedValues?.join(', ');
    throw new Error(`${instancePath || '/'} ${message}${detail ? `: ${detail}` : ''}`);
  }
  for (const account of Object.values(input.pre_state)) account.nonce = BigInt(account.nonce);
  input.transaction.authorization_list &&=
    input.transaction.authorization_list.map(authorizationBytes);
  return input;
}
