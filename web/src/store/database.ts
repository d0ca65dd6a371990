// The browser's store of saved work, in IndexedDB (docs/scenarios.md). Whatever version 1 wrote must go on being read.
import type { WorkOutline } from '../protocol.ts';

export const workVersion = 1;

export interface Work extends WorkOutline {
  version: number;
  id: string;
  savedAt: number;
  title: string;
  edited: boolean;
  /** The INI files, one after another. */
  bytes: Uint8Array;
  /** When the INI text last changed. */
  editedAt?: number;
  /** The id of the record that this one is a copy or a later version of, however many steps back. */
  origin?: string;
  /** In an earlier version, what happened next: "art.ini was replaced". */
  before?: string;
}

/** Art changes seldom and is large, so it lies in a store of its own, under its work's id. */
export type Art = Record<string, Blob>;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('no reason was given'));
  });
}

export class Database {
  private readonly database: IDBDatabase;

  private constructor(database: IDBDatabase) {
    this.database = database;
  }

  static async open(): Promise<Database> {
    const request = indexedDB.open('tickscope', 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore('work', { keyPath: 'id' });
      request.result.createObjectStore('art');
    };
    const database = await resultOf(request);
    database.onversionchange = () => database.close();
    return new Database(database);
  }

  async allWork(): Promise<Work[]> {
    return await resultOf(this.database.transaction('work').objectStore('work').getAll() as IDBRequest<Work[]>);
  }

  async workCalled(id: string): Promise<Work | undefined> {
    return await resultOf(this.database.transaction('work').objectStore('work').get(id) as IDBRequest<Work | undefined>);
  }

  async artOf(id: string): Promise<Art> {
    return await resultOf(this.database.transaction('art').objectStore('art').get(id) as IDBRequest<Art | undefined>) ?? {};
  }

  putWork(work: Work): Promise<void> {
    return this.change(['work'], (store) => store.put(work));
  }

  putArt(id: string, art: Art): Promise<void> {
    return this.change(['art'], (store) => store.put(art, id));
  }

  remove(id: string): Promise<void> {
    return this.change(['work', 'art'], (store) => store.delete(id));
  }

  private change(stores: string[], act: (store: IDBObjectStore) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const transaction = this.database.transaction(stores, 'readwrite');
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error ?? new Error('the store gave up'));
      for (const name of stores) act(transaction.objectStore(name));
      // So that it is finished even if the tab is closing.
      transaction.commit();
    });
  }
}
