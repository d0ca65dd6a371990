// Holds the user's files, and reads slices of them as the core asks, so that a whole game is never in memory.
import type { Core } from './core.ts';
import type { FileInfo } from './protocol.ts';

export interface UserFile { path: string; blob: Blob; inFolder: boolean }

/** Spares the core the thousands of other files in a game's folder. It has the last word (src/project/intake.cpp). */
export const mayBelongToMod = (path: string): boolean => /\.(ini|txt|mix|shp|pal|tem|sno)$|(^|[/\\])(vinifera\.dll|launchvinifera\.[^/\\]*)$/i.test(path);

export class UserFiles {
  private readonly files = new Map<number, UserFile>();
  private readonly core: Core;
  private nextId = 1;

  constructor(core: Core) {
    this.core = core;
    core.on('release', ({ id }) => this.files.delete(id));
    core.on('read', ({ id, offset, size }) => {
      const answer = (bytes?: ArrayBuffer): void => core.send({ type: 'slice', id, offset, size }, bytes && new Uint8Array(bytes));
      (this.files.get(id)?.blob ?? new Blob()).slice(offset, offset + size).arrayBuffer().then(answer, () => answer());
    });
  }

  register(files: UserFile[]): FileInfo[] {
    return files.map((file) => {
      this.files.set(this.nextId, file);
      return { id: this.nextId++, path: file.path, size: file.blob.size, inFolder: file.inFolder };
    });
  }

  sendToCore(files: UserFile[]): void {
    this.core.send({ type: 'files', files: this.register(files) });
  }

  /** The latest file of that path that the core still uses. */
  blobAt(path: string): Blob | undefined {
    return [...this.files.values()].findLast((file) => file.path === path)?.blob;
  }
}
