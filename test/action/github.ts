// A loopback stand-in for GitHub. Checks and comments follow the REST description, with its limits.
// The artifact and cache services follow the toolkit's clients.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Ajv } from 'ajv';

export const TOKEN = 'ghs_mockTokenOfTheWorkflow';
export const BOT = 'github-actions[bot]';

const text = (maxLength?: number) => ({
  type: 'string',
  minLength: 1,
  ...(maxLength && { maxLength }),
});
const line = { type: 'integer', minimum: 1 };
const object = (properties: object, optional: string[] = []) => ({
  type: 'object',
  properties,
  required: Object.keys(properties).filter((name) => !optional.includes(name)),
  additionalProperties: false,
});
const annotation = object(
  {
    path: text(),
    start_line: line,
    end_line: line,
    annotation_level: { enum: ['notice', 'warning', 'failure'] },
    message: text(64 * 1024),
    title: text(255),
  },
  ['title'],
);
const output = object(
  {
    title: text(),
    summary: text(65_535),
    annotations: { type: 'array', maxItems: 50, items: annotation },
  },
  ['annotations'],
);
const ajv = new Ajv();
const isNewCheck = ajv.compile(
  object({
    name: text(),
    head_sha: { type: 'string', pattern: '^[0-9a-f]{40}$' },
    status: { enum: ['queued', 'in_progress', 'completed'] },
    conclusion: {
      enum: [
        'action_required',
        'cancelled',
        'failure',
        'neutral',
        'success',
        'skipped',
        'timed_out',
      ],
    },
    output,
  }),
);
const isCheckUpdate = ajv.compile(object({ output }));
const isComment = ajv.compile(object({ body: text(65_536) }));

export interface Reply {
  status: number;
  body?: object | Buffer;
  headers?: Record<string, string>;
}

interface Upload {
  name: string;
  version?: string;
  parts: Buffer[];
  finalized: boolean;
}

interface CheckRun {
  name: string;
  head_sha: string;
  conclusion: string;
  output: { title: string; summary: string; annotations: Record<string, string | number>[] };
}

const INVALID: Reply = { status: 422, body: { message: 'Validation Failed' } };
const NOT_FOUND: Reply = { status: 404, body: { message: 'Not Found' } };
const ok = (body: object, status = 200): Reply => ({ status, body });

export class MockGitHub {
  readonly checks: CheckRun[] = [];
  readonly comments: { id: number; user: { login: string }; body: string }[] = [];
  readonly artifacts: Upload[] = [];
  readonly caches: Upload[] = [];
  readonly requests: { route: string; body: string }[] = [];
  /** Answers in place of the service, for each "METHOD /path" that it returns a reply to. */
  fault: (route: string) => Reply | undefined = () => undefined;

  private readonly server = createServer(async (request, response) => {
    const {
      status,
      body = {},
      headers,
    } = this.answer(request, Buffer.concat(await request.toArray()));
    const raw = Buffer.isBuffer(body);
    response.writeHead(status, { ...(!raw && { 'content-type': 'application/json' }), ...headers });
    response.end(raw ? body : JSON.stringify(body));
  });

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Every address that the toolkit reads. */
  get addresses() {
    return {
      GITHUB_API_URL: this.url,
      GITHUB_GRAPHQL_URL: `${this.url}/graphql`,
      ACTIONS_RESULTS_URL: `${this.url}/`,
      ACTIONS_CACHE_URL: `${this.url}/`,
      ACTIONS_CACHE_SERVICE_V2: 'true',
    };
  }

  /** The artifact client reads the run's and the job's ids from this token's scope. */
  get runtimeToken(): string {
    const claims = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run:job' }));
    return `e30.${claims.toString('base64url')}.unsigned`;
  }

  addComment(login: string, body: string) {
    this.comments.push({ id: this.comments.length + 1, user: { login }, body });
    return this.comments.at(-1)!;
  }

  private answer(request: IncomingMessage, body: Buffer): Reply {
    const url = new URL(request.url!, this.url);
    const route = `${request.method} ${url.pathname}`;
    this.requests.push({ route, body: body.toString() });
    const fault = this.fault(route);
    if (fault) return fault;
    if (url.pathname.startsWith('/blob/')) return this.blob(request.method!, url, body);

    const json = body.length > 0 ? JSON.parse(body.toString()) : undefined;
    const isService = url.pathname.startsWith('/twirp/');
    const credentials = isService ? `Bearer ${this.runtimeToken}` : `token ${TOKEN}`;
    if (request.headers.authorization !== credentials)
      return ok({ message: 'Bad credentials' }, 401);
    return isService ? this.service(route.split('/').at(-1)!, json) : this.api(route, url, json);
  }

  private api(route: string, url: URL, json: CheckRun & { body: string }): Reply {
    const id = Number(/\d+$/.exec(route));
    switch (route.replace(/(check-runs|comments)\/\d+$/, '$1/ID')) {
      case 'POST /graphql':
        return ok({ data: { viewer: { login: BOT } } });
      case 'POST /repos/acme/token/check-runs':
        return isNewCheck(json) ? ok({ id: this.checks.push(json) }, 201) : INVALID;
      case 'PATCH /repos/acme/token/check-runs/ID':
        if (!isCheckUpdate(json)) return INVALID;
        this.checks[id - 1].output.annotations.push(...json.output.annotations);
        return ok({ id });
      case 'GET /repos/acme/token/issues/12/comments':
        return this.commentPage(url);
      case 'POST /repos/acme/token/issues/12/comments':
        return isComment(json) ? ok(this.addComment(BOT, json.body), 201) : INVALID;
      case 'PATCH /repos/acme/token/issues/comments/ID':
        return isComment(json) ? ok(Object.assign(this.comments[id - 1], json)) : INVALID;
      default:
        return NOT_FOUND;
    }
  }

  private commentPage(url: URL): Reply {
    const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
    const page = Number(url.searchParams.get('page') ?? 1);
    url.searchParams.set('page', `${page + 1}`);
    return {
      ...ok(this.comments.slice((page - 1) * size, page * size)),
      headers: page * size < this.comments.length ? { link: `<${url}>; rel="next"` } : {},
    };
  }

  private service(
    method: string,
    json: { name: string; key: string; version: string; restore_keys?: string[] },
  ): Reply {
    const store = method.includes('Cache') ? 'caches' : 'artifacts';
    const uploads = this[store];
    const name = json.key ?? json.name;
    const existing = uploads.find((upload) => upload.name === name);
    const address = (upload: Upload) =>
      `${this.url}/blob/${store}/${uploads.indexOf(upload)}?sig=mocksignature`;
    switch (method) {
      case 'CreateArtifact':
      case 'CreateCacheEntry':
        if (existing) return ok({ code: 'already_exists', msg: 'It already exists' }, 409);
        uploads.push({ name, version: json.version, parts: [], finalized: false });
        return ok({ ok: true, signed_upload_url: address(uploads.at(-1)!) });
      case 'FinalizeArtifact':
      case 'FinalizeCacheEntryUpload':
        existing!.finalized = true;
        return ok({ ok: true, artifact_id: '1', entry_id: '1' });
      case 'GetCacheEntryDownloadURL': {
        const usable = uploads.filter(
          ({ finalized, version }) => finalized && version === json.version,
        );
        const [hit] = [name, ...(json.restore_keys ?? [])].flatMap(
          (prefix) => usable.findLast((upload) => upload.name.startsWith(prefix)) ?? [],
        );
        return ok(
          hit
            ? { ok: true, signed_download_url: address(hit), matched_key: hit.name }
            : { ok: false },
        );
      }
      default:
        return NOT_FOUND;
    }
  }

  private blob(method: string, url: URL, body: Buffer): Reply {
    const [, , store, index] = url.pathname.split('/');
    const { parts } = (store === 'caches' ? this.caches : this.artifacts)[Number(index)];
    if (method === 'GET') return ok(Buffer.concat(parts));
    if (url.searchParams.get('comp') !== 'blocklist') parts.push(body);
    return ok(Buffer.alloc(0), 201);
  }
}
