import { xdr } from '@stellar/stellar-sdk/base';
import {
  jsonOf,
  type ConfigSettingJson,
  type ContractDataJson,
  type LedgerEntryJson,
  type ScValJson,
} from '../../contract/xdr-json.js';
import type { Key } from '../keys.js';

const ACCOUNT_STROOPS = '100000000000000';

export function encodeKey(key: xdr.JsonValue): string {
  return xdr.LedgerKey.fromJson(key).toXdr('base64');
}

export function encodeEntry(data: xdr.JsonValue): string {
  return xdr.LedgerEntry.fromJson({ last_modified_ledger_seq: 0, data, ext: 'v0' }).toXdr('base64');
}

export function decodeEntry(entry: string): LedgerEntryJson['data'] {
  return jsonOf<LedgerEntryJson>(xdr.LedgerEntry.fromXdr(entry, 'base64')).data;
}

type LedgerKeyJson = { contract_data?: Omit<ContractDataJson, 'val' | 'ext'> };

export function decodeKey(key: string): LedgerKeyJson {
  return jsonOf<LedgerKeyJson>(xdr.LedgerKey.fromXdr(key, 'base64'));
}

export function accountKey(account: string): string {
  return encodeKey({ account: { account_id: account } });
}

export function codeKey(hash: string): string {
  return encodeKey({ contract_code: { hash } });
}

export function settingKey(id: keyof ConfigSettingJson): string {
  return encodeKey({ config_setting: { config_setting_id: id } });
}

function dataKey({ contract, key, durability }: Omit<ContractDataJson, 'val' | 'ext'>): string {
  return encodeKey({ contract_data: { contract, key, durability } });
}

const INSTANCE: ScValJson = 'ledger_key_contract_instance';

export function instanceKey(contract: string): string {
  return dataKey({ contract, key: INSTANCE, durability: 'persistent' });
}

/** An account that `key` signs for, whether or not it is the master key. */
export function accountEntry(account: string, key: Key, flags = 0): string {
  const signers = key.account === account ? [] : [{ key: key.account, weight: 1 }];
  return encodeEntry({
    account: {
      account_id: account,
      balance: ACCOUNT_STROOPS,
      seq_num: '0',
      num_sub_entries: signers.length,
      inflation_dest: null,
      flags,
      home_domain: '',
      thresholds: '01000000',
      signers,
      ext: 'v0',
    },
  });
}
