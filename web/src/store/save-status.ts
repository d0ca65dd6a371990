// Tells the user whether a reload would bring their work back, and if not, why.
import type { Core } from '../core.ts';
import type { Work } from './database.ts';
import type { WorkStore } from './work-store.ts';

const advice = 'Save your files from the Export menu.';

export class SaveStatus {
  private readonly core: Core;
  private readonly store: WorkStore;
  private readonly openWork: () => Work | undefined;
  private problemShown?: string;
  private editsAtRisk = false;

  constructor(core: Core, store: WorkStore, openWork: () => Work | undefined) {
    this.core = core;
    this.store = store;
    this.openWork = openWork;
    core.on('explain-saving', () => this.explain());
    addEventListener('beforeunload', (event) => {
      if (this.storeProblem() !== undefined && store.all().some(({ edited }) => edited)) event.preventDefault();
    });
  }

  update(): void {
    const problem = this.storeProblem();
    const status = problem !== undefined || this.isForgotten() ? 'not-saved' : this.store.hasUnwritten ? 'saving' : 'saved';
    this.core.send({ type: 'save-status', status });
    // It is said again at the first edit, when there begins to be something to lose.
    const hadEditsAtRisk = this.editsAtRisk;
    this.editsAtRisk = problem !== undefined && this.openWork()?.edited === true;
    if (problem === this.problemShown && this.editsAtRisk === hadEditsAtRisk) return;
    if (this.problemShown !== undefined && problem !== this.problemShown) this.core.send({ type: 'dismiss-messages' });
    if (problem !== undefined) this.core.showError('', problem);
    this.problemShown = problem;
  }

  private storeProblem(): string | undefined {
    if (!this.store.hasUnwritten) return undefined;
    if (this.store.failure !== undefined) return `The browser's store is ${this.store.failure}, so your work will not survive a reload. ${advice}`;
    return this.store.isOpen ? undefined : `The browser's store has not answered yet. Your work will be saved when it does; until then, a reload would lose it. ${advice}`;
  }

  private isForgotten(): boolean {
    const work = this.openWork();
    return work !== undefined && !this.store.has(work.id);
  }

  private explain(): void {
    const [problem, work] = [this.storeProblem(), this.openWork()];
    const artLeftOut = work && !this.store.hasUnwritten ? this.store.artNotKept(work) : 0;
    if (problem !== undefined) this.core.showError('', problem);
    else if (this.isForgotten()) this.core.showMessage('This workspace was forgotten. Your next change saves it again.');
    else this.core.showMessage(`This browser keeps your work, and brings it back after a reload. The files on your disk are not changed: for that, use Export, or drop the mod's folder on the page, which is then followed.${artLeftOut > 0 ? ` ${artLeftOut} of the art files could not be kept.` : ''}`);
  }
}
