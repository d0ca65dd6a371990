// Keeps the user's work across reloads. Each workspace has a record of its own, so opening an example, a link or
// another mod never overwrites one.
import { whileBusy } from '../busy.ts';
import type { Core } from '../core.ts';
import type { UserFiles } from '../user-files.ts';
import { hasLink } from '../link.ts';
import type { Folder } from '../live/folder.ts';
import type { Following } from '../live/following.ts';
import type { ServedMod } from '../live/open-served.ts';
import type { FromCore } from '../protocol.ts';
import { editTimeOf, labelOf, noteChosenByUser, noteOpenInThisTab, originOf, otherCopiesOf, workToRestore } from './copies.ts';
import { type Art, type Work, workVersion } from './database.ts';
import { askWhatToForget } from './forget-dialog.ts';
import { SaveStatus } from './save-status.ts';
import { lockWork, openInOtherTabs } from './tab-lock.ts';
import { WorkStore } from './work-store.ts';

// A store that is slow to answer, as when another tab holds an older version open, must not keep the page from starting.
const startMilliseconds = 3000;

type WorkMessage = Extract<FromCore, { type: 'work' }>;

/** One of the core's workspaces. */
interface Open {
  workspace: number;
  /** As it was last saved or restored. */
  work?: Work;
  art: Art;
  /** Whether this tab may write to that record. It is known once `claimed` has resolved. */
  owned: boolean;
  claimed?: Promise<void>;
}

const newId = (): string => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
const sameBytes = (a: Uint8Array, b: Uint8Array): boolean => a === b || (a.length === b.length && a.every((byte, at) => byte === b[at]));
const timeOf = (work: Work): string => new Date(work.savedAt).toLocaleString('en-GB', { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' });

function recordOf(id: string, message: WorkMessage, bytes: Uint8Array, previous?: Work): Work {
  const { subject, scenario, inis, art, sampleArt } = message;
  // Work that is open without its folder goes on belonging to it.
  const { folders, agreed } = message.folders ? message : previous ?? message;
  const edited = message.edited || previous?.edited === true;
  const title = `${sampleArt ? 'Example' : inis[0]?.name.split('/')[0] ?? 'Art'}${subject && `, ${subject}`}${edited ? ' (edited)' : ''}`;
  const work: Work = { version: workVersion, id, savedAt: Date.now(), editedAt: Date.now(), title, edited, scenario, inis, art, sampleArt, bytes, folders, agreed };
  if (!previous) return work;
  const isSameText = !message.displaced && sameBytes(bytes, previous.bytes);
  return { ...work, origin: originOf(previous), ...isSameText && { editedAt: editTimeOf(previous), before: previous.before } };
}

export class Autosave {
  private readonly core: Core;
  private readonly userFiles: UserFiles;
  private readonly following: Following;
  private readonly store = new WorkStore(() => this.showChanges());
  private readonly status: SaveStatus;
  private listed: Work[] = [];
  private latestBytes: Uint8Array = new Uint8Array();
  private open?: Open;
  // Undo and Redo of a paste can lead back to it.
  private openBefore?: Open;
  private restoring?: { work: Work; art: Art };

  constructor(core: Core, userFiles: UserFiles, following: Following) {
    this.core = core;
    this.userFiles = userFiles;
    this.following = following;
    this.status = new SaveStatus(core, this.store, () => this.open?.work);
    core.on('work', (message, bytes) => {
      // The core leaves the files' bytes out if they are those of its last message.
      if (bytes.length === message.inis.reduce((sum, { size }) => sum + size, 0)) this.latestBytes = bytes;
      const saving = this.save(message, this.latestBytes);
      if (this.store.isOpen) void whileBusy(saving);
    });
    core.on('restored', ({ workspace }) => this.finishRestoring(workspace));
    core.on('open-recent', ({ number }) => {
      noteChosenByUser();
      void whileBusy(this.restore(this.listed[number]));
    });
    core.on('forget-work', () => void this.forget());
    addEventListener('pagehide', () => core.send({ type: 'page-closing' }));
    document.addEventListener('visibilitychange', () => core.send({ type: 'page-closing' }));
  }

  /** A mod that is served brings back its own work and no other, or else opens afresh. */
  async start({ restore, served }: { restore: boolean; served?: ServedMod }): Promise<void> {
    const key = served?.key;
    let isLate = false;
    const restoring = this.store.open().then(async () => {
      const works = this.store.all().filter(({ folders, before }) => key === undefined || (folders?.includes(key) && before === undefined));
      // If the store was slow, the user may have begun something else.
      if (restore && !this.open && !hasLink() && !(isLate && key !== undefined)) await this.restore(workToRestore(works));
    });
    await Promise.race([restoring, new Promise((resolve) => setTimeout(resolve, startMilliseconds))]);
    isLate = true;
    if (restore && (key === undefined || !this.restoring)) served?.open();
  }

  /** Carries on with the open work, edits and all, if this is its folder. */
  async resumeWith(folder: Folder): Promise<boolean> {
    const work = this.open?.work;
    // A link or a lesson would hide it.
    if (!work || location.hash !== '' || !this.following.reunite(folder, work)) return false;
    await this.restore(work);
    return true;
  }

  private showChanges(): void {
    this.listed = this.store.all();
    this.core.send({ type: 'recent-work', list: this.listed.map((work) => ({ title: labelOf(work, this.listed), when: timeOf(work) })) });
    this.status.update();
  }

  private async restore(listed?: Work): Promise<void> {
    if (!listed) return;
    const work = await this.store.reread(listed.id) ?? listed;
    if (work.version > workVersion) {
      this.core.showError('', 'That work was saved by a newer Tickscope, and is left as it is.');
      return;
    }
    const art = await this.store.artOf(work.id);
    // The work that is open may be this one, with changes that the core has yet to hand over and `save` to take in.
    this.core.send({ type: 'page-closing' });
    await this.open?.claimed;
    await new Promise((resolve) => setTimeout(resolve));
    this.sendToCore(this.open?.owned && this.open.work?.id === work.id ? { work: this.open.work, art: this.open.art } : { work, art });
  }

  private sendToCore(restoring: { work: Work; art: Art }): void {
    const { work, art } = this.restoring = restoring;
    const onDisk = new Map(this.following.filesOf(work).map((file) => [file.path, file]));
    const tops = new Set([...onDisk.keys()].map((path) => path.split('/')[0]));
    const files = this.userFiles.register(work.art.flatMap(({ path }) => {
      const blob = tops.has(path.split('/')[0]) ? undefined : art[path];
      return onDisk.get(path) ?? (blob ? { path, blob, inFolder: false } : []);
    }));
    this.core.send({ type: 'restore', files, scenario: work.scenario, inis: work.inis, art: work.art, sampleArt: work.sampleArt }, work.bytes);
  }

  private finishRestoring(workspace: number): void {
    if (!this.restoring) return;
    const { work, art } = this.restoring;
    this.switchTo({ workspace, work, art, owned: false });
    const isFollowed = this.following.resume(work);
    const missing = isFollowed ? 0 : work.art.filter(({ path }) => !(path in art)).length;
    this.core.showMessage([
      `Restored your work${work.before === undefined ? '' : ` from before ${work.before}`}: ${work.title}.`,
      ...otherCopiesOf(work, this.listed).length > 0 ? ['Another copy of it is in the Open menu.'] : [],
      ...work.folders && !isFollowed ? ['To follow its folder again, drop that in, or open the address that "tickscope serve" prints.'] : [],
      ...missing > 0 ? [`${missing} of its art files could not be kept; drop them in again.`] : [],
    ].join(' '));
  }

  private switchTo(open: Open): Open {
    [this.openBefore, this.open] = [this.open, open];
    open.owned = false;
    if (open.work) open.claimed = whileBusy(this.claim(open, open.work));
    this.status.update();
    return open;
  }

  // A record that another tab holds, or has changed since this tab had it, is not this tab's to write to.
  private async claim(open: Open, work: Work): Promise<void> {
    noteOpenInThisTab(work.id);
    open.owned = await lockWork(work.id) && (await this.store.reread(work.id))?.savedAt === work.savedAt;
  }

  private openCalled(workspace: number): Open {
    if (this.open?.workspace === workspace) return this.open;
    return this.switchTo(this.openBefore?.workspace === workspace ? this.openBefore : { workspace, art: {}, owned: false });
  }

  private async save(message: WorkMessage, bytes: Uint8Array): Promise<void> {
    const open = this.openCalled(message.workspace);
    const art = Object.fromEntries(message.art.flatMap(({ path }) => {
      const blob = this.userFiles.blobAt(path) ?? open.art[path];
      return blob ? [[path, blob]] : [];
    }));
    // A reload should now bring back this work, and not the link that it began as.
    if (hasLink()) history.replaceState(null, '', location.pathname + location.search);
    await open.claimed;

    const { work: previous, art: previousArt } = open;
    const ownId = open.owned ? previous?.id : undefined;
    // The earlier version keeps its record, so that no failure of the store can overwrite it.
    const earlier = previous && message.displaced && {
      ...previous,
      id: ownId ?? newId(),
      origin: originOf(previous),
      before: message.displaced.what,
      edited: previous.edited && message.displaced.hadEdits,
    };
    const work = recordOf((earlier ? undefined : ownId) ?? newId(), message, bytes, previous);
    Object.assign(open, { work, art, owned: true });
    if (work.id !== ownId && open === this.open) {
      void lockWork(work.id);
      noteOpenInThisTab(work.id);
    }
    await Promise.all([this.store.put(work, art), earlier && this.store.put(earlier, previousArt)]);
  }

  private async forget(): Promise<void> {
    const inUse = await whileBusy(openInOtherTabs());
    const chosen = await askWhatToForget(this.listed.map((work) => ({
      work,
      label: labelOf(work, this.listed),
      remark: inUse.has(work.id) ? 'open in another tab' : work.id === this.open?.work?.id ? 'open in this tab' : timeOf(work),
      disabled: inUse.has(work.id),
    })));
    if (chosen.length === 0) return;
    const { length } = await whileBusy(this.store.remove(chosen));
    const kept = chosen.length - length;
    this.core.showMessage(`Forgot ${length} saved workspace${length === 1 ? '' : 's'}.${kept > 0 ? ` ${kept} could not be removed, or had been opened in another tab.` : ''}`);
  }
}
