// A tab writes only to saved work that it has locked. A second tab gets a copy, and so never overwrites the first.

const lastKey = 'tickscope.work';
// After a reload, the page that has just gone may hold its lock a moment longer.
const waitMilliseconds = 400;

let release: (() => void) | undefined;

/** Lets go of whatever this tab held. False if another tab has this work, or if the browser has no locks. */
export async function lockWork(id: string): Promise<boolean> {
  release?.();
  release = undefined;
  if (!('locks' in navigator)) return false;
  const ask = (options: LockOptions): Promise<boolean> => new Promise((resolve) => {
    navigator.locks.request(`tickscope.${id}`, options, (lock) => {
      resolve(lock !== null);
      return lock && new Promise<void>((unlock) => release = unlock);
    }).catch(() => resolve(false));
  });
  // On a busy machine the wait can run out before a free lock is granted, so a free one is taken with no wait.
  return await ask({ ifAvailable: true }) || ask({ signal: AbortSignal.timeout(waitMilliseconds) });
}

/** The work that this tab had before it was reloaded. Given an id, it remembers that one instead. */
export function lastInThisTab(id?: string): string | null {
  try {
    if (id !== undefined) sessionStorage.setItem(lastKey, id);
    return sessionStorage.getItem(lastKey);
  } catch {
    return null;
  }
}
