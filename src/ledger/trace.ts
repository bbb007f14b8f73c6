import { StrKey } from '@stellar/stellar-sdk/base';
import { fromScVal } from '../contract/scval.js';
import type {
  AuthorizedInvocationJson,
  ContractEventJson,
  ScErrorJson,
} from '../contract/xdr-json.js';
import type {
  AuthorizationRequest,
  Call,
  ContractEvent,
  HostError,
  Refused,
} from '../model/call.js';
import { describeValue, type Value } from '../model/value.js';
import type { RecordedRequest } from './signing.js';

// Turns what the host reports of a call, on either backend, into the model's terms.

export function eventOf({ contract_id, body }: ContractEventJson): ContractEvent {
  return {
    contract: contract_id ?? '',
    topics: body.v0.topics.map(fromScVal),
    data: fromScVal(body.v0.data),
  };
}

export function refusedCall(
  error: HostError,
  diagnostics: readonly ContractEventJson[],
  recorded: readonly RecordedRequest[],
): Refused {
  const innerCalls = innerCallsOf(diagnostics);
  const origin = diagnostics.find((event) => errorIn(event)?.type === 'Contract')?.contract_id;
  const messages = messagesOf(diagnostics);
  const isCaught = messages.some((message) => message.includes('try_call failed'));
  const relayed = !isCaught && innerCalls.findLast(({ contract }) => contract === origin);
  return {
    kind: 'refused',
    error,
    cause: diagnostics.map(errorIn).find(Boolean),
    messages,
    asked: requestsOf(recorded),
    innerCalls,
    ...(relayed && { raisedIn: relayed.name }),
  };
}

export function errorIn({ body }: ContractEventJson): HostError | undefined {
  const [first] = body.v0.topics.flatMap((topic) =>
    typeof topic === 'object' && topic.error ? [topic.error] : [],
  );
  return first && hostErrorOf(first);
}

export function hostErrorOf(error: ScErrorJson): HostError {
  const [type = '', code = ''] = Object.entries(error)[0] ?? [];
  return { type: pascalCase(type), code: typeof code === 'number' ? `#${code}` : pascalCase(code) };
}

function pascalCase(name: string): string {
  return name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function requestsOf(recorded: readonly RecordedRequest[]): AuthorizationRequest[] {
  return recorded.flatMap(({ address, invocation }) =>
    address === null ? [] : [{ address, calls: callsOf(invocation) }],
  );
}

function callsOf({
  function: { contract_fn: call },
  sub_invocations,
}: AuthorizedInvocationJson): Call[] {
  const own = call && {
    contract: call.contract_address,
    name: call.function_name,
    args: call.args.map(fromScVal),
  };
  return [...(own ? [own] : []), ...sub_invocations.flatMap(callsOf)];
}

export function innerCallsOf(diagnostics: readonly ContractEventJson[]): Call[] {
  return diagnostics
    .map(eventOf)
    .flatMap(({ contract: caller, topics: [kind, callee, name], data }) => {
      if (caller === '' || !isNamed(kind, 'fn_call')) return [];
      if (callee?.kind !== 'bytes' || name?.kind !== 'symbol' || name.value.startsWith('__'))
        return [];
      const contract = StrKey.encodeContract(Buffer.from(callee.value, 'hex'));
      return [{ contract, name: name.value, args: listed(data) }];
    });
}

function messagesOf(diagnostics: readonly ContractEventJson[]): string[] {
  const errors = diagnostics.map(eventOf).filter(({ topics }) => isNamed(topics[0], 'error'));
  return errors.map(({ data }) =>
    listed(data)
      .map((part) => (part.kind === 'string' ? part.value : describeValue(part)))
      .join(' '),
  );
}

export function isNamed(topic: Value | undefined, name: string): boolean {
  return topic?.kind === 'symbol' && topic.value === name;
}

/** A diagnostic holds no value as void, one as itself, and several as a vec. */
export function listed(data: Value): Value[] {
  if (data.kind === 'void') return [];
  return data.kind === 'vec' ? data.items : [data];
}
