import type { xdr } from '@stellar/stellar-sdk/base';
import type { IntegerType } from '../model/value-type.js';

// The JSON form of XDR (SEP-51), which the host and the SDK both speak. Only what we read is typed.

export type ScErrorJson = Record<string, string | number>;

export type ScValJson =
  | 'void'
  | 'ledger_key_contract_instance'
  | (Partial<Record<IntegerType, string | number>> & {
      bool?: boolean;
      symbol?: string;
      string?: string;
      bytes?: string;
      address?: string;
      error?: ScErrorJson;
      vec?: ScValJson[] | null;
      map?: ScMapJson | null;
      contract_instance?: { executable: ExecutableJson; storage: ScMapJson | null };
    });

export type ScMapJson = { key: ScValJson; val: ScValJson }[];

export type ExecutableJson = 'stellar_asset' | { wasm?: string };

export type ContractCallJson = {
  contract_address: string;
  function_name: string;
  args: ScValJson[];
};

export type AuthorizedInvocationJson = {
  function: { contract_fn?: ContractCallJson };
  sub_invocations: AuthorizedInvocationJson[];
};

export type ContractEventJson = {
  contract_id: string | null;
  type?: 'system' | 'contract' | 'diagnostic';
  body: { v0: { topics: ScValJson[]; data: ScValJson } };
};

export type ContractDataJson = {
  ext: 'v0';
  contract: string;
  key: ScValJson;
  durability: 'temporary' | 'persistent';
  val: ScValJson;
};

/** An entry holds one of these. */
export type ConfigSettingJson = {
  contract_max_size_bytes?: number;
  contract_execution_lanes?: { ledger_max_tx_count: number };
  contract_compute_v0?: { tx_max_instructions: string; tx_memory_limit: number };
  contract_ledger_cost_v0?: {
    tx_max_disk_read_entries: number;
    tx_max_write_ledger_entries: number;
    tx_max_write_bytes: number;
  };
  contract_ledger_cost_ext_v0?: { tx_max_footprint_entries: number };
  contract_events_v0?: { tx_max_contract_events_size_bytes: number };
  contract_data_key_size_bytes?: number;
  contract_data_entry_size_bytes?: number;
  state_archival?: { max_entry_ttl: number; min_temporary_ttl: number; min_persistent_ttl: number };
};

export type LedgerEntryJson = {
  last_modified_ledger_seq: number;
  data: {
    account?: { seq_num: string };
    contract_data?: ContractDataJson;
    contract_code?: { code: string };
    config_setting?: ConfigSettingJson;
  };
  ext: 'v0';
};

/** The SDK types every JSON form alike, so the caller names the one that its XDR type has. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters
export function jsonOf<Json extends xdr.JsonValue>(value: xdr.XdrValue): Json {
  return value.toJson() as Json;
}
