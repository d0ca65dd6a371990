// A tab writes only to saved work that it has locked. A second tab gets a copy, and so never overwrites the first.

const lastKey = 'tickscope.work';
// After a reload, the page that has just gone may hold its lock a moment longer.
const waitMilliseconds = 400;

let release: (() => void) | undefined;

/** Lets go of whatever this tab held. False if another tab has this work, or if the browser has no locks. */
export function claim(id: string): Promise<boolean> {
  release?.();
  release = undefined;
  return new Promise((resolve) => {
    if (!('locks' in navigator)) {
      resolve(false);
      return;
    }
    navigator.locks.request(`tickscope.${id}`, { signal: AbortSignal.timeout(waitMilliseconds) }, () => new Promise<void>((unlock) => {
      release = unlock;
      resolve(true);
    })).catch(() => resolve(false));
  });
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
