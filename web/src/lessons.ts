// What lessons need from the browser: the built-in files, their addresses, the full screen, the printer, and
// the lesson maker.
import { whileBusy } from './busy.ts';
import { type Core, reasonOf, textOf } from './core.ts';
import { keepLessonProgress, tabMemory } from './lesson-progress.ts';
import type { LessonMaker } from './lesson-maker/maker.ts';
import { hasLink } from './link.ts';
import { isTextEntry } from './shortcuts.ts';

const mark = '#lesson=';

// Fetched once the page has drawn itself.
const builtIn = async (): Promise<typeof import('./built-in-lessons.ts').lessons> => (await import('./built-in-lessons.ts')).lessons;
const setFragment = (fragment: string): void => history.replaceState(null, '', location.pathname + location.search + fragment);

async function openBuiltIn(core: Core, wanted: string | number): Promise<void> {
  const lessons = await builtIn();
  const found = lessons.find(([name], index) => name === wanted || index === wanted);
  if (!found) throw new Error(`there is none called "${wanted}". The Lessons menu lists them`);
  core.send({ type: 'scenario', name: `${found[0]}.json` }, JSON.stringify(found[1], null, 2));
  // After the core has said that the last lesson is over.
  await Promise.resolve();
  setFragment(mark + found[0]);
}

function handlePrinting(core: Core): void {
  const sheet = Object.assign(document.createElement('div'), { id: 'worksheet' });
  core.on('worksheet', (_message, html) => {
    // The core has escaped the lesson's text, and a parsed document runs no scripts in any case.
    sheet.replaceChildren(...new DOMParser().parseFromString(textOf(html), 'text/html').querySelectorAll('style, .sheet'));
    document.body.append(sheet);
  });
  core.on('print', () => print());
  addEventListener('beforeprint', () => core.send({ type: 'want-worksheet' }));
  addEventListener('afterprint', () => sheet.remove());
}

// A number typed anywhere is meant for the answer box, and the keys that turn the page work from inside it.
function handleAnswerKeys(core: Core): void {
  addEventListener('keydown', (event) => {
    const box = document.querySelector<HTMLElement>('#mirror [aria-label=Lesson] input');
    if (!box || event.ctrlKey || event.metaKey || event.altKey || document.querySelector('#mirror [role=menu]')) return;
    if (event.target === box && event.key.startsWith('Page')) core.send({ type: 'shortcut', key: event.key });
    if (isTextEntry(event.target) || !/^[\d.,-]$/.test(event.key)) return;
    event.stopPropagation();
    box.focus();
  }, true);
}

// It is downloaded when it is first opened, and comes back after a reload.
function handleMaker(core: Core): void {
  core.on('lesson-shown', ({ on }) => document.body.classList.toggle('in-lesson', on));
  let loading: Promise<LessonMaker> | undefined;
  const open = (use: (maker: LessonMaker) => void): void => {
    loading ??= import('./lesson-maker/maker.ts').then(({ LessonMaker }) => new LessonMaker(core));
    whileBusy(loading.then(use)).catch((error: unknown) => core.showError('', `The lesson maker cannot be opened: ${reasonOf(error)}. Reload the page to try again.`));
  };
  core.on('make-lesson', (_message, lesson) => open((maker) => maker.open(textOf(lesson))));
  if (tabMemory.get('maker') !== null) open((maker) => maker.show());
}

/** Resolves once a lesson that the address names is on its way to the core. */
export async function handleLessons(core: Core): Promise<void> {
  const attempt = (task: Promise<void>): Promise<void> => whileBusy(task).catch((error: unknown) => core.showError('', `The lesson cannot be opened: ${reasonOf(error)}.`));
  const followFragment = async (): Promise<void> => {
    if (location.hash.startsWith(mark)) await attempt(openBuiltIn(core, /^\w*/.exec(location.hash.slice(mark.length))?.[0].toLowerCase() ?? ''));
  };
  addEventListener('hashchange', () => void followFragment());
  core.on('open-lesson', ({ number }) => void attempt(openBuiltIn(core, number)));
  let lessonLink = '';
  core.on('lesson-opened', ({ name }) => (lessonLink = name === 'the link' ? location.hash : ''));
  core.on('lesson-closed', () => {
    if (location.hash.startsWith(mark) || location.hash === lessonLink) setFragment('');
  });

  let listed = false;
  core.on('redrawn', () => {
    if (!listed) void attempt(builtIn().then((lessons) => core.send({ type: 'lessons', list: lessons.map(([, { title, about }]) => ({ title, about })) })));
    listed = true;
  });

  let presenting = false;
  core.on('presenting', ({ on }) => {
    presenting = on;
    // A browser may refuse the full screen, and presenting works without it.
    if (on && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => undefined);
    if (!on && document.fullscreenElement) void document.exitFullscreen();
  });
  // The browser keeps to itself the Escape that leaves the full screen.
  document.addEventListener('fullscreenchange', () => {
    if (presenting && !document.fullscreenElement) core.send({ type: 'shortcut', key: 'p' });
  });
  handlePrinting(core);
  handleAnswerKeys(core);
  handleMaker(core);
  keepLessonProgress(core, { reopen: !hasLink() && !location.hash.startsWith(mark) });
  await followFragment();
}
