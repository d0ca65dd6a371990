// The mod that `tickscope serve PATH` has (web/tools/serve_mod.ts).
import type { Bytes } from '../core.ts';
import type { Folder, Listing } from './folder.ts';
import type { ServedListing, ServedSlice } from './served-protocol.ts';

interface Wanted { slice: ServedSlice; resolve: (bytes: ArrayBuffer) => void; reject: (reason: unknown) => void }

export class ServedFolder implements Folder {
  // Both are known after the first look.
  key = '';
  name = '';
  private readonly token: string;
  private revision = '';
  private wanted: Wanted[] = [];

  constructor(token: string) {
    this.token = token;
  }

  private async ask(what: string, query: Record<string, string>, init?: RequestInit): Promise<Response> {
    const response = await fetch(`mod/${what}?${new URLSearchParams({ token: this.token, ...query }).toString()}`, init).catch(() => {
      throw new Error('"tickscope serve" does not answer. Start it again, and open the address that it prints');
    });
    if (response.ok || response.status === 412) return response;
    throw new Error(response.status === 401 || response.status === 404 ? 'this address is out of date. Open the one that "tickscope serve" printed last' : await response.text());
  }

  async look(): Promise<Listing> {
    const seen = this.revision;
    this.revision = '';
    const { key, name, revision, files } = await (await this.ask('files', { seen })).json() as ServedListing;
    Object.assign(this, { key, name, revision });
    return new Map(files.map(({ path, size, stamp }) => {
      const slice = (offset: number, end: number): Pick<Blob, 'arrayBuffer'> => ({ arrayBuffer: () => this.read({ path, stamp, offset, size: end - offset }) });
      return [path, { path, stamp, blob: { size, slice }, inFolder: path.includes('/') }];
    }));
  }

  // The core asks for a thousand headers at a time, so those of one round go in one request.
  private read(slice: ServedSlice): Promise<ArrayBuffer> {
    if (this.wanted.length === 0) queueMicrotask(() => void this.readAll(this.wanted.splice(0)));
    return new Promise((resolve, reject) => this.wanted.push({ slice, resolve, reject }));
  }

  private async readAll(wanted: Wanted[]): Promise<void> {
    const body = JSON.stringify(wanted.map(({ slice }) => slice));
    const bytes = await this.ask('slices', {}, { method: 'POST', body }).then((response) => response.arrayBuffer()).catch(() => new ArrayBuffer(0));
    const marks = new Uint8Array(bytes);
    let at = 0;
    for (const { slice, resolve, reject } of wanted) {
      if (marks[at++] === 1) resolve(bytes.slice(at, at += slice.size));
      else reject(new Error('it could not be read'));
    }
  }

  async write(path: string, expected: Bytes, bytes: Bytes): Promise<boolean> {
    const hash = [...new Uint8Array(await crypto.subtle.digest('SHA-256', expected))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
    return (await this.ask('file', { path }, { method: 'PUT', headers: { 'if-match': `"${hash}"` }, body: bytes })).ok;
  }
}
