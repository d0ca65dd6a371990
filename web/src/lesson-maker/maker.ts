// The pane beside the workbench in which a teacher makes a lesson. Every keystroke is saved.
import { type Core, reasonOf } from '../core.ts';
import { tabMemory } from '../lesson-progress.ts';
import { type AskCore, type Form, askingOf } from './ask-core.ts';
import { button, make, row, style, textBox } from './controls.ts';
import { type Draft, type Scenario, type Step, Drafts, copyOf, newDraft, newDraftId } from './drafts.ts';
import { stepForm } from './step-form.ts';

const notSaved = 'This browser will not keep the draft. Save the file before you close the tab.';

export class LessonMaker {
  private readonly core: Core;
  private readonly ask: AskCore;
  private readonly drafts = new Drafts();
  private readonly pane = make('aside', { id: 'maker', ariaLabel: 'Lesson maker', hidden: true });
  private readonly chooser = make('select', { ariaLabel: 'Draft' });
  private readonly form = make('div', { className: 'draft' });
  private readonly problems = make('p', { role: 'alert' });
  private readonly keeping = make('p');
  private id = '';
  private draft = newDraft();
  private openStep?: Step;
  /** Takes back the latest removal or replacement. */
  private takeBack?: { label: string; act: () => void };

  constructor(core: Core) {
    this.core = core;
    this.ask = askingOf(core);
    const share = (label: string, form: Form): HTMLElement => button(label, () => this.attempt(this.share(form)));
    this.pane.append(
      make('style', {}, style),
      row(make('h2', {}, 'Lesson maker'), button('×', () => this.close(), { ariaLabel: 'Close the lesson maker' })),
      row(this.chooser, button('New', () => this.begin(newDraft())), button('Delete', () => this.deleteDraft(), { ariaLabel: 'Delete this draft' })),
      this.form,
      button('Add what is on the stage as a step', () => this.attempt(this.addStep()), { className: 'main' }),
      this.problems,
      row(share('Preview', 'preview'), share('Copy link', 'link'), share('Save file', 'file'), share('Save worksheet', 'worksheet')),
      this.keeping,
    );
    document.body.append(this.pane);
    // The page's shortcuts are not for this form.
    this.pane.addEventListener('keydown', (event) => event.stopPropagation());
    this.chooser.onchange = () => this.switchTo(this.chooser.value);
    addEventListener('storage', ({ key }) => {
      if (key === this.id) this.switchTo(key, this.openIndex());
    });
    addEventListener('beforeunload', (event) => {
      if (this.drafts.unsaved.size > 0) event.preventDefault();
    });
    let wasShown = false;
    core.on('lesson-shown', ({ on }) => {
      if (wasShown && !on && !this.pane.hidden) this.focus('Preview');
      wasShown = on;
    });
    this.switchTo(tabMemory.get('maker') ?? this.drafts.ids().at(-1) ?? newDraftId());
  }

  show(): void {
    this.pane.hidden = false;
    tabMemory.set('maker', this.id);
  }

  /** With a copy of that lesson as a further draft, unless it is empty. */
  open(lesson: string): void {
    this.show();
    if (lesson === '') this.focus('Lesson title');
    else this.begin(copyOf(lesson));
  }

  private close(): void {
    this.pane.hidden = true;
    tabMemory.set('maker', null);
  }

  private begin(draft: Draft): void {
    const id = newDraftId();
    this.drafts.put(id, draft);
    this.switchTo(id);
    this.focus('Lesson title');
  }

  private switchTo(id: string, openIndex = -1): void {
    this.id = id;
    this.draft = this.drafts.get(id) ?? newDraft();
    this.openStep = this.draft.steps.at(openIndex);
    this.takeBack = undefined;
    this.problems.textContent = '';
    if (!this.pane.hidden) this.show();
    this.draw();
  }

  private deleteDraft(): void {
    if (!confirm(`Delete "${this.draft.title}" from this browser for good?`)) return;
    this.drafts.remove(this.id);
    this.switchTo(this.drafts.ids().at(-1) ?? newDraftId());
  }

  private openIndex(): number {
    return Math.max(this.draft.steps.findIndex((step) => step === this.openStep), 0);
  }

  private attempt(task: Promise<void>): void {
    this.problems.textContent = '';
    task.catch((error: unknown) => (this.problems.textContent = reasonOf(error)));
  }

  private async stage(): Promise<Scenario> {
    const { scenario, frame } = await this.ask('stage');
    return frame > 0 ? { ...scenario, frame } : scenario;
  }

  private async addStep(): Promise<void> {
    const scenario = await this.stage();
    this.openStep = { title: scenario.subject?.id ?? '', scenario };
    this.draft.steps.push(this.openStep);
    this.change('Step title');
  }

  private async restage(step: Step): Promise<void> {
    const before = step.scenario;
    step.scenario = await this.stage();
    this.takeBack = { label: 'Put the earlier scenario back', act: () => (step.scenario = before) };
    this.change('Replace it with the stage');
  }

  private move(step: Step, by: number, control: string): void {
    const { steps } = this.draft;
    const index = steps.indexOf(step);
    if (steps[index + by]) steps.splice(index + by, 0, ...steps.splice(index, 1));
    this.change(`${control} ${steps.indexOf(step)}`);
  }

  private remove(step: Step): void {
    const index = this.draft.steps.indexOf(step);
    this.draft.steps.splice(index, 1);
    this.takeBack = { label: `Put step ${index + 1} back`, act: () => this.draft.steps.splice(index, 0, step) };
    this.change('take back');
  }

  private async share(form: Form): Promise<void> {
    if (this.draft.steps.length === 0) throw new Error('Add a step first.');
    this.problems.textContent = (await this.ask(form, this.draft, this.openIndex())).join('\n');
  }

  private save(): void {
    this.drafts.put(this.id, this.draft);
    this.drawTitles();
  }

  /** After the steps have changed. The keyboard goes to the control of that name. */
  private change(control: string): void {
    this.drafts.put(this.id, this.draft);
    this.draw();
    this.focus(control);
  }

  private focus(name: string): void {
    const control = this.pane.querySelector<HTMLElement>(`[name="${name}"]`);
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }

  private drawTitles(): void {
    const titleOf = (id: string): string => (id === this.id ? this.draft : this.drafts.get(id))?.title ?? '';
    this.chooser.replaceChildren(...[...new Set([...this.drafts.ids(), this.id])].map((id) => new Option(titleOf(id), id, false, id === this.id)));
    this.form.querySelectorAll('[aria-expanded]').forEach((heading, index) => (heading.textContent = `${index + 1}. ${this.draft.steps[index]?.title ?? ''}`));
    const isKept = !this.drafts.unsaved.has(this.id);
    Object.assign(this.keeping, { textContent: isKept ? 'This browser keeps your drafts as you type.' : notSaved, className: isKept ? '' : 'fault' });
  }

  private stepCard(step: Step, index: number): HTMLElement {
    const isOpen = step === this.openStep;
    const tool = (sign: string, name: string, label: string, act: () => void): HTMLElement => button(sign, act, { name: `${name} ${index}`, ariaLabel: label, title: label });
    const heading = button('', () => {
      this.openStep = isOpen ? undefined : step;
      this.change(`step ${index}`);
    }, { name: `step ${index}`, ariaExpanded: String(isOpen) });
    const card = make('div', { className: 'step' }, row(
      heading,
      tool('↑', 'up', `Move step ${index + 1} up`, () => this.move(step, -1, 'up')),
      tool('↓', 'down', `Move step ${index + 1} down`, () => this.move(step, 1, 'down')),
      tool('×', 'remove', `Remove step ${index + 1}`, () => this.remove(step)),
    ));
    if (!isOpen) return card;
    card.append(...stepForm(step, this.ask, () => this.save()), row(
      button(`Show ${step.scenario.subject?.id ?? 'it'} on the stage`, () => this.showOnStage(step)),
      button('Replace it with the stage', () => this.attempt(this.restage(step))),
    ));
    return card;
  }

  // A lesson may give a file as a list of lines, which a scenario may not.
  private showOnStage({ title, scenario }: Step): void {
    const files = Object.entries(scenario.files ?? {}).map(([name, text]) => [name, Array.isArray(text) ? `${text.join('\n')}\n` : text as string] as const);
    this.core.send({ type: 'scenario', name: title }, JSON.stringify({ version: 1, ...scenario, files: Object.fromEntries(files) }));
  }

  private draw(): void {
    const { draft, takeBack } = this;
    const field = (label: string, name: 'title' | 'about'): HTMLElement => textBox(label, draft[name] ?? '', (text) => {
      draft[name] = text;
      this.save();
    });
    this.form.replaceChildren(field('Lesson title', 'title'), field('What it is about, in a sentence', 'about'), ...draft.steps.map((step, index) => this.stepCard(step, index)));
    if (draft.steps.length === 0) this.form.append(make('p', {}, 'Put something on the stage: an example, or a type of your own mod. Set its keys, speed and events, and add it as a step.'));
    if (takeBack) {
      this.form.append(button(takeBack.label, () => {
        takeBack.act();
        this.takeBack = undefined;
        this.change('step 0');
      }, { name: 'take back' }));
    }
    this.drawTitles();
  }
}
