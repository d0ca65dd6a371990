// Holds the user's files, and reads slices of them as the core asks, so that a whole game is never in memory.
import type { Core } from './core.ts';
import type { FileInfo } from './protocol.ts';

/** A Blob, or a file that `tickscope serve` has. */
export interface Sliceable { size: number; slice(from: number, to: number): { arrayBuffer(): Promise<ArrayBuffer> } }
export interface UserFile<Content extends Sliceable = Blob> { path: string; blob: Content; inFolder: boolean; onUnreadable?: () => void }

// When one art file changes, the core asks again for the header of every other.
const longestSliceKept = 64;

export class UserFiles {
  private readonly files = new Map<number, UserFile<Sliceable>>();
  private readonly kept = new WeakMap<Sliceable, Map<string, ArrayBuffer>>();
  private nextId = 1;

  constructor(core: Core) {
    core.on('release', ({ id }) => this.files.delete(id));
    core.on('read', ({ id, offset, size }) => {
      const file = this.files.get(id);
      const answer = (bytes?: ArrayBuffer): void => core.send({ type: 'slice', id, offset, size }, bytes && new Uint8Array(bytes));
      this.read(file?.blob ?? new Blob(), offset, size).then(answer, () => {
        answer();
        file?.onUnreadable?.();
      });
    });
  }

  private async read(blob: Sliceable, offset: number, size: number): Promise<ArrayBuffer> {
    const key = `${offset} ${size}`;
    const bytes = this.kept.get(blob)?.get(key) ?? await blob.slice(offset, offset + size).arrayBuffer();
    if (size <= longestSliceKept) this.kept.set(blob, (this.kept.get(blob) ?? new Map<string, ArrayBuffer>()).set(key, bytes));
    return bytes;
  }

  register(files: UserFile<Sliceable>[]): FileInfo[] {
    return files.map((file) => {
      this.files.set(this.nextId, file);
      return { id: this.nextId++, path: file.path, size: file.blob.size, inFolder: file.inFolder };
    });
  }

  /** The latest of each path that the core still uses. Files that are served are not the browser's to keep. */
  blobAt(path: string): Blob | undefined {
    const blob = [...this.files.values()].findLast((file) => file.path === path)?.blob;
    return blob instanceof Blob ? blob : undefined;
  }
}
