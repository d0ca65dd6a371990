// Keeps a learner's progress across reloads. It lasts as long as the tab, so the next class finds no answers filled in.
import { type Core, textOf } from './core.ts';

/** Where storage is blocked or full, it remembers nothing. */
export const tabMemory = {
  get(name: string): string | null {
    try {
      return sessionStorage.getItem(`tickscope.${name}`);
    } catch {
      return null;
    }
  },
  set(name: string, value: string | null): void {
    try {
      sessionStorage.removeItem(`tickscope.${name}`);
      if (value !== null) sessionStorage.setItem(`tickscope.${name}`, value);
    } catch {
      // The lesson goes on without it.
    }
  },
};

/** `reopen` brings back a lesson that no address names, such as one from a file. */
export function keepLessonProgress(core: Core, { reopen }: { reopen: boolean }): void {
  let progressName = '';
  core.on('lesson-opened', ({ key }, lesson) => {
    progressName = `progress.${key}`;
    tabMemory.set('lesson', textOf(lesson));
    core.send({ type: 'resume-lesson', exploring: tabMemory.get('exploring') === progressName }, tabMemory.get(progressName) ?? '');
  });
  core.on('lesson-progress', ({ exploring }, progress) => {
    tabMemory.set(progressName, textOf(progress));
    tabMemory.set('exploring', exploring ? progressName : null);
  });
  core.on('lesson-closed', () => {
    tabMemory.set('lesson', null);
    tabMemory.set('exploring', null);
  });

  const lesson = tabMemory.get('lesson');
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (reopen && lesson !== null && visit?.type !== 'navigate') core.send({ type: 'scenario', name: 'the lesson' }, lesson);
  else tabMemory.set('lesson', null);
}
