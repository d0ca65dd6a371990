// A tab writes only to saved work that it has locked. A second tab gets a copy, and so never overwrites the first.

// After a reload, the page that has just gone may hold its lock a moment longer.
const waitMilliseconds = 400;

let holding = new AbortController();

/** Lets go of whatever this tab held. False if another tab has this work, or if the browser has no locks. */
export async function lockWork(id: string): Promise<boolean> {
  holding.abort();
  holding = new AbortController();
  if (!('locks' in navigator)) return false;
  const { signal } = holding;
  const released = new Promise((resolve) => signal.addEventListener('abort', resolve));
  const ask = (name: string, options: LockOptions): Promise<boolean> => new Promise((resolve) => {
    navigator.locks.request(name, options, (lock) => {
      resolve(lock !== null && !signal.aborted);
      return lock && released;
    }).catch(() => resolve(false));
  });
  // Every tab that shows the work shares this one, so that none removes it from under another.
  void ask(`tickscope.shown.${id}`, { mode: 'shared' });
  // On a busy machine the wait can run out before a free lock is granted, so a free one is taken with no wait.
  return await ask(`tickscope.${id}`, { ifAvailable: true }) || ask(`tickscope.${id}`, { signal: AbortSignal.timeout(waitMilliseconds) });
}

/** The ids of the work that other tabs have open. */
export async function openInOtherTabs(): Promise<Set<string>> {
  if (!('locks' in navigator)) return new Set();
  // A tab learns its own client id only by finding a lock that it holds.
  const probe = `tickscope-probe-${Math.random()}`;
  const { held = [] } = await navigator.locks.request(probe, () => navigator.locks.query()).catch((): LockManagerSnapshot => ({}));
  const thisTab = held.find(({ name }) => name === probe)?.clientId;
  return new Set(held.filter(({ clientId }) => clientId !== thisTab).flatMap(({ name = '' }) => /^tickscope\.(?:shown\.)?(.*)/.exec(name)?.[1] ?? []));
}
