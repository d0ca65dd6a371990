// `tickscope serve PATH`: the site, and beside it the mod's files for whoever has the token
// (web/src/live/served-protocol.ts).
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { type FSWatcher, watch } from 'node:fs';
import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { setTimeout as pause } from 'node:timers/promises';
import type { ServedListing, ServedSlice } from '../src/live/served-protocol.ts';
import { ModFolder, Refusal, sha256 } from './mod_folder.ts';
import { listen, siteFiles } from './serve.ts';

// The core's limit for an INI file.
const mostBodyBytes = 64 * 2 ** 20;
const longestWaitMilliseconds = 5000;
// Network drives tell of no changes, so the folder is also listed again this often.
const leastPollMilliseconds = 500;
// One save is several changes in a row.
const settlingMilliseconds = 10;

async function bodyOf(request: IncomingMessage): Promise<Buffer> {
  if (!(Number(request.headers['content-length']) <= mostBodyBytes)) throw new Refusal(413, 'it is over the limit of 64 MB');
  // This fails if the connection ends early.
  return Buffer.concat(await request.toArray() as Buffer[]);
}

class ModServer {
  readonly token = randomBytes(16).toString('hex');
  private readonly mod: ModFolder;
  private readonly site: RequestListener;
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly changes = new EventEmitter().setMaxListeners(0);

  constructor(site: string, mod: ModFolder) {
    this.site = siteFiles(site);
    this.mod = mod;
  }

  watch(folders: string[]): void {
    for (const [folder, watcher] of this.watchers) {
      if (!folders.includes(folder) && this.watchers.delete(folder)) watcher.close();
    }
    for (const folder of folders.filter((each) => !this.watchers.has(each))) {
      try {
        this.watchers.set(folder, watch(folder, () => this.changes.emit('change')).on('error', () => this.watchers.delete(folder)));
      } catch {
        // It is listed again all the same.
      }
    }
  }

  private async listingOtherThan(seen: string | null, response: ServerResponse): Promise<ServedListing> {
    for (const until = Date.now() + longestWaitMilliseconds; ;) {
      const began = Date.now();
      const files = this.mod.list();
      const revision = sha256(JSON.stringify(files));
      if (revision !== seen || began > until || response.destroyed) return { key: this.mod.key, name: this.mod.name, revision, files };
      this.watch(this.mod.folders);
      const took = Date.now() - began;
      await once(this.changes, 'change', { signal: AbortSignal.timeout(Math.max(leastPollMilliseconds, 10 * took)) }).catch(() => undefined);
      await pause(Math.max(settlingMilliseconds, took));
    }
  }

  private* slices(wanted: ServedSlice[]): Generator<Buffer> {
    for (const slice of wanted) {
      const bytes = this.mod.read(slice);
      yield Buffer.concat(bytes ? [Buffer.of(1), bytes] : [Buffer.of(0)]);
    }
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // Another site can reach loopback under a name of its own, or from its own pages.
    const { host = '', origin = `http://${host}` } = request.headers;
    const ownHosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${request.socket.localPort ?? 0}`).host);
    if (!ownHosts.includes(host) || origin !== `http://${host}`) throw new Refusal(403, 'this server answers only its own page');
    const { pathname, searchParams } = new URL(request.url ?? '/', origin);
    if (!pathname.startsWith('/mod/')) {
      this.site(request, response);
      return;
    }
    if (!timingSafeEqual(Buffer.from(sha256(searchParams.get('token') ?? '')), Buffer.from(sha256(this.token)))) throw new Refusal(401, 'the token is wrong');
    response.setHeader('cache-control', 'no-store').setHeader('x-content-type-options', 'nosniff');
    switch (`${request.method ?? ''} ${pathname}`) {
      case 'GET /mod/files': {
        const listing = await this.listingOtherThan(searchParams.get('seen'), response);
        response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(listing));
        return;
      }
      case 'POST /mod/slices': {
        const wanted = await bodyOf(request).then((body) => JSON.parse(body.toString()) as unknown).catch(() => undefined);
        if (!Array.isArray(wanted) || wanted.includes(null)) throw new Refusal(400, 'that is not a list of slices');
        return pipeline(this.slices(wanted as ServedSlice[]), response.writeHead(200, { 'content-type': 'application/octet-stream' }));
      }
      case 'PUT /mod/file':
        this.mod.write(searchParams.get('path') ?? '', request.headers['if-match']?.replaceAll('"', '') ?? '', await bodyOf(request));
        response.writeHead(204).end();
        return;
      default:
        throw new Refusal(404, 'there is no such request');
    }
  }
}

/** Port 0 takes any free port. The address has the token. */
export async function serveMod(site: string, path: string, port: number): Promise<{ server: Server; url: string }> {
  const mod = new ModServer(site, new ModFolder(path));
  const { server, url } = await listen(port, (request, response) => {
    mod.answer(request, response).catch((error: unknown) => {
      if (!response.headersSent) response.writeHead(error instanceof Refusal ? error.status : 500, { 'content-type': 'text/plain; charset=utf-8' });
      response.end(error instanceof Error ? error.message : String(error));
    });
  });
  return { server: server.on('close', () => mod.watch([])), url: `${url}?token=${mod.token}` };
}
