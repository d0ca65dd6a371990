// Tells the core what changes in the folders that it follows, and writes what it saves. What a change means for the
// open files is decided in src/page_state/live_folder.h.
import { whileBusy } from '../busy.ts';
import { type Bytes, type Core, reasonOf } from '../core.ts';
import { download } from '../export.ts';
import type { DiskOutline } from '../protocol.ts';
import type { Sliceable, UserFile, UserFiles } from '../user-files.ts';
import { type Folder, type Listing, pause } from './folder.ts';

// An editor that saves by renaming leaves no file for a moment.
const millisecondsUntilGone = 1500;
// An editor may keep others from reading a file while it writes.
const mostRereads = 5;
const millisecondsBeforeRetry = 400;

class Follower {
  readonly folder: Folder;
  /** As the core has been told. */
  readonly listing: Listing = new Map();
  private readonly core: Core;
  private readonly userFiles: UserFiles;
  private readonly missing = new Map<string, ReturnType<typeof setTimeout>>();
  private isFollowed = false;
  private isLooking = false;

  constructor(core: Core, userFiles: UserFiles, folder: Folder, listing: Listing) {
    this.core = core;
    this.userFiles = userFiles;
    this.folder = folder;
    for (const file of listing.values()) this.note(file);
  }

  private note(file: UserFile<Sliceable> & { stamp: string }, rereads = 0): UserFile<Sliceable> {
    let retry: Promise<void> | undefined;
    const onUnreadable = (): void => void (retry ??= pause(millisecondsBeforeRetry).then(() => {
      if (rereads < mostRereads && this.listing.get(file.path) === noted) this.tell([this.note(file, rereads + 1)]);
    }));
    const noted = { ...file, onUnreadable };
    this.listing.set(file.path, noted);
    return noted;
  }

  private tell(changed: UserFile<Sliceable>[], gone: string[] = []): void {
    if (this.isFollowed && changed.length + gone.length > 0) this.core.send({ type: 'files-changed', files: this.userFiles.register(changed), gone });
  }

  /** For a file that has changed though its stamp may not have. */
  readAgain(path: string): void {
    const file = this.listing.get(path);
    if (file) this.tell([this.note(file)]);
  }

  private takeIn(now: Listing, all: boolean): void {
    const changed = [...now.values()].filter(({ path, stamp }) => all || this.missing.has(path) || this.listing.get(path)?.stamp !== stamp);
    for (const { path } of changed) {
      clearTimeout(this.missing.get(path));
      this.missing.delete(path);
    }
    this.tell(changed.map((file) => this.note(file)));
    const absent = [...this.listing.keys()].filter((path) => !now.has(path) && !this.missing.has(path));
    // Each has a timer, so that it can come back alone. The first to fire takes the others along.
    for (const path of absent) {
      this.missing.set(path, setTimeout(() => {
        const gone = absent.filter((each) => this.missing.delete(each) && this.listing.delete(each));
        this.tell([], gone);
      }, millisecondsUntilGone));
    }
  }

  follow(isFollowed: boolean): void {
    this.isFollowed = isFollowed;
    if (!this.isLooking) void this.keepLooking();
  }

  private async keepLooking(): Promise<void> {
    this.isLooking = true;
    for (let trouble = ''; this.isFollowed;) {
      if (document.hidden) await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
      const before = trouble;
      try {
        this.takeIn(await this.folder.look(), trouble !== '');
        trouble = '';
      } catch (error) {
        trouble = reasonOf(error).replace(/\.?$/, '.');
      }
      if (trouble !== before) this.core.send({ type: 'folder-trouble', key: this.folder.key, trouble });
      if (trouble !== '') await pause(millisecondsBeforeRetry);
    }
    this.isLooking = false;
  }
}

export class Following {
  private readonly core: Core;
  private readonly userFiles: UserFiles;
  private readonly followers = new Map<string, Follower>();
  private followed: string[] = [];
  private writing = Promise.resolve();

  constructor(core: Core, userFiles: UserFiles) {
    this.core = core;
    this.userFiles = userFiles;
    core.on('following', ({ keys }) => {
      this.followed = keys;
      for (const [key, follower] of this.followers) follower.follow(keys.includes(key));
    });
    core.on('ask-to-save', ({ name }) => core.send({ type: 'save', name, allEdited: false }));
    // One at a time, since the first may ask for permission.
    core.on('write', ({ path, expectedSize, mayAsk }, bytes) => {
      this.writing = whileBusy(this.writing.then(() => this.write(path, bytes.subarray(0, expectedSize), bytes.subarray(expectedSize), mayAsk)));
    });
    addEventListener('keydown', (event) => {
      if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey || event.key.toLowerCase() !== 's') return;
      event.preventDefault();
      // A text box hands over its value when it is left.
      if (event.target instanceof HTMLInputElement) event.target.blur();
      core.send({ type: 'save', name: '', allEdited: true });
    });
  }

  /** Looks at it for the first time. The core may then be given it, and says whether it follows it. */
  async add(folder: Folder): Promise<UserFile<Sliceable>[]> {
    const follower = new Follower(this.core, this.userFiles, folder, await folder.look());
    this.followers.set(folder.key, follower);
    return [...follower.listing.values()];
  }

  /** Those of saved work's folders that this tab has. */
  private atHand({ folders = [] }: DiskOutline): Follower[] {
    return folders.flatMap((key) => this.followers.get(key) ?? []);
  }

  /** True if a folder that was just dropped is the one that this work followed before the page was reloaded. */
  reunite(folder: Folder, { folders = [], agreed = [] }: DiskOutline): boolean {
    const follower = this.followers.get(folder.key);
    const key = folders.find((each) => each.startsWith(`${folder.name}/`) && !this.followers.has(each));
    if (!follower || key === undefined) return false;
    const hasAll = agreed.every(({ path }) => !path.startsWith(`${folder.name}/`) || follower.listing.has(path.replace(/(\.mix)\/.*/i, '$1')));
    if (hasAll && this.followers.delete(folder.key)) this.followers.set(folder.key = key, follower);
    return hasAll;
  }

  /** Their files as they are now. */
  filesOf(work: DiskOutline): UserFile<Sliceable>[] {
    return this.atHand(work).flatMap(({ listing }) => [...listing.values()]);
  }

  /** Call it when that work has been restored. False if this tab has none of its folders. */
  resume(work: DiskOutline): boolean {
    const [folders, files] = [this.atHand(work).map(({ folder: { key, name } }) => ({ key, name })), this.filesOf(work)];
    if (folders.length === 0) return false;
    const tops = new Set(files.map(({ path }) => path.split('/')[0]));
    const agreed = work.agreed?.filter(({ path }) => tops.has(path.split('/')[0])) ?? [];
    this.core.send({ type: 'resume-following', folders, agreed, files: this.userFiles.register(files) });
    return true;
  }

  private async write(path: string, expected: Bytes, bytes: Bytes, mayAsk: boolean): Promise<void> {
    const follower = this.followed.map((key) => this.followers.get(key)).findLast((each) => each?.listing.has(path));
    try {
      if (!follower) throw new Error('it is not a file of the folder, but is inside an archive or has gone');
      const written = await follower.folder.write(path, expected, bytes, mayAsk);
      this.core.send({ type: 'written', path, written });
      if (written) return;
      this.core.showError(path, 'not saved, because it has changed on disk too.');
      follower.readAgain(path);
    } catch (error) {
      this.core.send({ type: 'written', path, written: false });
      const isUsual = error instanceof DOMException && error.name === 'NotAllowedError';
      this.core.send({ type: 'show-message', error: !isUsual, file: path, message: `downloaded, and not saved in its folder: ${reasonOf(error).replace(/\.$/, '')}.` });
      download(path.slice(path.lastIndexOf('/') + 1), bytes);
    }
  }
}
