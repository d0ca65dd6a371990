// All saved work as this tab sees it. What the database has not taken yet stays here, so that the tab can go back to it
// even if the database is slow, full or blocked, and is written as soon as that works.
import { reasonOf } from '../core.ts';
import { type Art, Database, type Work, workVersion } from './database.ts';
import { openInOtherTabs } from './tab-lock.ts';

const mostArtBytes = 96 * 2 ** 20;
// Work that was never edited can be dropped in again, so only the latest few are kept. Edited work is never removed.
const mostUnedited = 4;

const sameArt = (a: Art, b?: Art): boolean => Object.keys(a).length === Object.keys(b ?? {}).length && Object.entries(a).every(([path, blob]) => b?.[path] === blob);

// Some records of pasted text are not marked as edited.
const canBeDroppedAgain = (work: Work): boolean => work.version === workVersion && !work.edited && !work.inis.some(({ name }) => name.startsWith('pasted '));

function withinBudget(art: Art): Art {
  let bytes = 0;
  return Object.fromEntries(Object.entries(art).sort(([, a], [, b]) => a.size - b.size).filter(([, blob]) => (bytes += blob.size) <= mostArtBytes));
}

export class WorkStore {
  /** Why the database cannot be written to, to follow "The browser's store is". */
  failure?: string;

  private database?: Database;
  private opening?: Promise<Database>;
  private readonly works = new Map<string, Work>();
  private readonly unwritten = new Set<string>();
  private readonly art = new Map<string, Art>();
  private readonly artWritten = new Map<string, Art>();
  private readonly artRefused = new Set<string>();
  private readonly otherTabs = new BroadcastChannel('tickscope.work');
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
    this.otherTabs.onmessage = ({ data }: MessageEvent<string>) => void this.reread(data);
  }

  get isOpen(): boolean {
    return this.database !== undefined;
  }

  get hasUnwritten(): boolean {
    return this.unwritten.size > 0;
  }

  /** The latest first. */
  all(): Work[] {
    return [...this.works.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  has(id: string): boolean {
    return this.works.has(id);
  }

  /** It may take any time, and never fails: see `failure`. */
  async open(): Promise<Database | undefined> {
    try {
      return await (this.opening ??= this.readDatabase());
    } catch (error) {
      this.noteFailure(error);
      return undefined;
    }
  }

  private async readDatabase(): Promise<Database> {
    const database = await Database.open();
    for (const work of await database.allWork()) {
      if (!this.unwritten.has(work.id)) this.works.set(work.id, work);
    }
    this.database = database;
    this.onChange();
    return database;
  }

  // The connection may be what is broken, so the next attempt makes a new one.
  private noteFailure(error: unknown): void {
    this.failure = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : `blocked (${reasonOf(error)})`;
    this.opening = undefined;
    this.onChange();
  }

  /** The record as it is now, since another tab may have saved or removed it. */
  async reread(id: string): Promise<Work | undefined> {
    const stored = await this.database?.workCalled(id).catch(() => this.works.get(id));
    if (this.database && !this.unwritten.has(id) && stored?.savedAt !== this.works.get(id)?.savedAt) {
      this.drop(id);
      if (stored) this.works.set(id, stored);
      this.onChange();
    }
    return this.works.get(id);
  }

  async artOf(id: string): Promise<Art> {
    const known = this.art.get(id);
    if (known) return known;
    const stored = await this.database?.artOf(id).catch(() => undefined);
    if (stored) this.artWritten.set(id, stored);
    return stored ?? {};
  }

  /** How many of its art files a reload would not bring back. */
  artNotKept(work: Work): number {
    const kept = this.artRefused.has(work.id) ? {} : withinBudget(this.artWritten.get(work.id) ?? {});
    return work.art.filter(({ path }) => !(path in kept)).length;
  }

  /** Also tries again whatever failed before. */
  async put(work: Work, art: Art): Promise<void> {
    const ids = this.failure === undefined ? [work.id] : [...new Set([...this.unwritten, work.id])];
    this.works.set(work.id, work);
    this.art.set(work.id, art);
    this.unwritten.add(work.id);
    this.onChange();
    const database = await this.open();
    if (!database) return;
    try {
      await Promise.all(ids.map((id) => this.write(database, id)));
    } catch (error) {
      this.noteFailure(error);
      return;
    }
    if (!this.hasUnwritten) this.failure = undefined;
    this.onChange();
    await this.remove(this.all().filter(canBeDroppedAgain).slice(mostUnedited));
  }

  private async write(database: Database, id: string): Promise<void> {
    const [work, art] = [this.works.get(id), this.art.get(id)];
    if (!work || !art) return;
    await database.putWork(work);
    if (this.works.has(id) && !sameArt(art, this.artWritten.get(id))) {
      this.artWritten.set(id, art);
      await database.putArt(id, withinBudget(art)).then(() => this.artRefused.delete(id), () => this.artRefused.add(id));
    }
    if (this.works.get(id) === work) this.unwritten.delete(id);
    this.otherTabs.postMessage(id);
  }

  /** Gives those that were removed. Work that another tab has open is not. */
  async remove(works: Work[]): Promise<Work[]> {
    if (works.length === 0) return [];
    const inUse = await openInOtherTabs();
    const removed: Work[] = [];
    try {
      for (const work of works.filter(({ id }) => !inUse.has(id))) {
        await this.database?.remove(work.id);
        this.drop(work.id);
        this.otherTabs.postMessage(work.id);
        removed.push(work);
      }
    } catch (error) {
      this.noteFailure(error);
    }
    this.onChange();
    return removed;
  }

  private drop(id: string): void {
    for (const kept of [this.works, this.unwritten, this.art, this.artWritten, this.artRefused]) kept.delete(id);
  }
}
