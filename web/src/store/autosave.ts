// Keeps the user's work across reloads. Each workspace has a record of its own, so opening an example, a link or
// another mod never overwrites one.
import { whileBusy } from '../busy.ts';
import { type Bytes, type Core, reasonOf } from '../core.ts';
import type { UserFiles } from '../user-files.ts';
import { hasLink } from '../link.ts';
import type { FromCore } from '../protocol.ts';
import { type Art, Database, type Work, workVersion } from './database.ts';
import { lockWork, lastInThisTab } from './tab-lock.ts';

const mostArtBytes = 96 * 2 ** 20;
// Work that was never edited can be dropped in again, so only the latest few are kept. Edited work is never removed.
const mostUnedited = 4;

interface Open { workspace: number; id?: string; edited: boolean; art?: Art }

const newId = (): string => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
const sameArt = (a: Art, b?: Art): boolean => Object.keys(a).length === Object.keys(b ?? {}).length && Object.entries(a).every(([path, blob]) => b?.[path] === blob);

function withinBudget(art: Art): Art {
  let bytes = 0;
  return Object.fromEntries(Object.entries(art).sort(([, a], [, b]) => a.size - b.size).filter(([, blob]) => (bytes += blob.size) <= mostArtBytes));
}

export class Autosave {
  private readonly core: Core;
  private readonly userFiles: UserFiles;
  private database?: Database;
  private blockedBecause = '';
  private errorShown = false;
  // Also held here, so that this tab can go back to its work even if the store is full or blocked.
  private works: Work[] = [];
  private readonly artInTab = new Map<string, Art>();
  private latestBytes: Bytes = new Uint8Array();
  private open?: Open;
  private restoring?: Omit<Open, 'workspace'>;

  constructor(core: Core, userFiles: UserFiles) {
    this.core = core;
    this.userFiles = userFiles;
    core.on('work', (message, bytes) => {
      // The core leaves the files' bytes out if they are those of its last message.
      if (bytes.length === message.inis.reduce((sum, { size }) => sum + size, 0)) this.latestBytes = bytes;
      void whileBusy(this.save(message, this.latestBytes));
    });
    core.on('restored', ({ workspace }) => (this.open = this.restoring && { workspace, ...this.restoring }));
    core.on('open-recent', ({ number }) => void whileBusy(this.restore(this.works[number])));
    core.on('forget-work', () => {
      if (confirm('Remove every saved workspace, with its edits, from this browser?')) void whileBusy(this.remove(this.works));
    });
    addEventListener('pagehide', () => core.send({ type: 'leaving' }));
    document.addEventListener('visibilitychange', () => core.send({ type: 'leaving' }));
  }

  async start({ restore }: { restore: boolean }): Promise<void> {
    try {
      this.database = await Database.open();
      this.works = await this.database.allWork();
    } catch (error) {
      this.blockedBecause = reasonOf(error);
    }
    this.list();
    if (restore) await this.restore(this.works.find(({ id }) => id === lastInThisTab()) ?? this.works[0]);
  }

  private list(): void {
    this.works.sort((a, b) => b.savedAt - a.savedAt);
    const when = (time: number): string => new Date(time).toLocaleString('en-GB', { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' });
    this.core.send({ type: 'recent-work', list: this.works.map(({ title, savedAt }) => ({ title, when: when(savedAt) })) });
  }

  private async restore(listed?: Work): Promise<void> {
    if (!listed) return;
    if (listed.version > workVersion) {
      this.core.showError('', 'That work was saved by a newer Tickscope, and is left as it is.');
      return;
    }
    const locked = await lockWork(listed.id);
    // Another tab may have saved it since it was listed here.
    const stored = (await this.database?.allWork().catch(() => []))?.find(({ id }) => id === listed.id);
    const work = stored && stored.savedAt > listed.savedAt ? stored : listed;
    const art = this.artInTab.get(work.id) ?? await this.database?.artOf(work.id).catch(() => undefined) ?? {};
    this.restoring = { id: locked ? work.id : undefined, edited: work.edited, art: locked ? art : undefined };
    lastInThisTab(work.id);
    const files = this.userFiles.register(Object.entries(art).map(([path, blob]) => ({ path, blob, inFolder: false })));
    this.core.send({ type: 'restore', files, scenario: work.scenario, inis: work.inis, art: work.art, sampleArt: work.sampleArt }, work.bytes);
    const missing = work.art.filter(({ path }) => !(path in art)).length;
    const remark = missing > 0 ? ` ${missing} of its art files could not be kept; drop them in again.` : '';
    this.core.showMessage(`Restored your work: ${work.title}.${remark}`);
  }

  private async save({ workspace, subject, edited, scenario, inis, art, sampleArt }: Extract<FromCore, { type: 'work' }>, bytes: Bytes): Promise<void> {
    if (this.open?.workspace !== workspace) this.open = { workspace, edited };
    const open = this.open;
    open.edited ||= edited;
    if (open.id === undefined) void lockWork(open.id = newId());
    const id = open.id;
    lastInThisTab(id);
    // A reload should now bring back this work, and not the link that it began as.
    if (hasLink()) history.replaceState(null, '', location.pathname + location.search);

    const title = `${sampleArt ? 'Example' : inis[0]?.name.split('/')[0] ?? 'Art'}${subject && `, ${subject}`}${open.edited ? ' (edited)' : ''}`;
    const work: Work = { version: workVersion, id, savedAt: Date.now(), title, edited: open.edited, scenario, inis, art, sampleArt, bytes };
    const blobs = Object.fromEntries(art.flatMap(({ path }) => {
      const blob = this.userFiles.blobAt(path) ?? this.artInTab.get(id)?.[path];
      return blob ? [[path, blob]] : [];
    }));
    this.works = [work, ...this.works.filter((each) => each.id !== id)];
    this.artInTab.set(id, blobs);
    this.list();
    try {
      if (!this.database) throw new Error(this.blockedBecause);
      await this.database.putWork(work);
      this.errorShown = false;
    } catch (error) {
      this.showStoreError(error);
      return;
    }
    await this.remove(this.works.filter((each) => !each.edited && each.version === workVersion).slice(mostUnedited));
    if (sameArt(blobs, open.art)) return;
    open.art = blobs;
    await this.database.putArt(id, withinBudget(blobs)).catch(() => this.core.showMessage('The browser could not keep the art files. Your INI files and edits are kept.'));
  }

  private showStoreError(error: unknown): void {
    if (this.errorShown) return;
    this.errorShown = true;
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    this.core.showError('', `The browser's store is ${isFull ? 'full' : `blocked (${reasonOf(error)})`}, so your work will not survive a reload. Save your files from the Export menu.`);
  }

  private async remove(works: Work[]): Promise<void> {
    if (works.length === 0) return;
    this.works = this.works.filter((each) => !works.includes(each));
    this.list();
    for (const { id } of works) {
      this.artInTab.delete(id);
      if (this.open?.id === id) this.open.art = undefined;
      await this.database?.remove(id).catch((error: unknown) => this.showStoreError(error));
    }
  }
}
