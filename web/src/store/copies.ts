// One workspace can have several records: a copy for each tab that changed it, and a version from before each file was
// replaced. This tells them apart, and says which a reload brings back.
import type { Work } from './database.ts';

export const originOf = (work: Work): string => work.origin ?? work.id;
export const editTimeOf = (work: Work): number => work.editedAt ?? work.savedAt;

export const otherCopiesOf = (work: Work, all: Work[]): Work[] => all.filter((each) => each.id !== work.id && originOf(each) === originOf(work) && each.before === undefined);

export function labelOf(work: Work, all: Work[]): string {
  if (work.before !== undefined) return `Before ${work.before}: ${work.title}`;
  return otherCopiesOf(work, all).some((copy) => editTimeOf(copy) > editTimeOf(work)) ? `Older copy: ${work.title}` : work.title;
}

// The session's storage belongs to one tab, and outlasts a reload.
function tabMemory(key: string, value?: string): string | null {
  try {
    if (value !== undefined) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

export const noteOpenInThisTab = (id: string): void => void tabMemory('tickscope.work', id);
export const noteChosenByUser = (): void => void tabMemory('tickscope.chosenAt', String(Date.now()));

/**
 * What this tab had open, or else the latest, in its most newly edited copy. An older copy that the user chose in this
 * tab gives way only to edits made since. `all` has the latest first.
 */
export function workToRestore(all: Work[]): Work | undefined {
  const last = all.find(({ id }) => id === tabMemory('tickscope.work')) ?? all[0];
  if (!last) return undefined;
  const since = Math.max(editTimeOf(last), Number(tabMemory('tickscope.chosenAt')));
  return otherCopiesOf(last, all).filter((copy) => editTimeOf(copy) > since).sort((a, b) => editTimeOf(b) - editTimeOf(a))[0] ?? last;
}
