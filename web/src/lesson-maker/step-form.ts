// The form of one step: its words, and the results of its scenario, of which one may be asked for.
import { reasonOf } from '../core.ts';
import type { AskCore, PossibleQuestion } from './ask-core.ts';
import { button, make, textBox } from './controls.ts';
import type { Paragraphs, Step } from './drafts.ts';

const [usualFrame, lastFrame] = [20, 20_000];
const linesOf = (paragraphs: Paragraphs = []): string => [paragraphs].flat().join('\n');

function questionForm(step: Step, pausedAt: number, ask: AskCore, save: () => void): HTMLElement {
  const [results, traced, wording] = [make('div', { className: 'results' }), make('div', { className: 'results' }), make('div', { className: 'question' })];
  const frame = make('input', { type: 'number', min: '0', max: String(lastFrame), required: true, value: String(step.question?.frame ?? (pausedAt || usualFrame)) });
  const fault = make('p', { className: 'fault', role: 'status' });
  let possible: PossibleQuestion[] = [];
  // Kept while no question is asked, so that trying another result loses no wording.
  let ownWords: string | undefined;
  const isAsked = (each: PossibleQuestion): boolean => each.ask === (step.question?.ask ?? 'result') && (each.ask === 'stops' || each.of === step.question?.of);

  function choose(each?: PossibleQuestion): void {
    if (step.question) ownWords = step.question.text === possible.find(isAsked)?.text ? undefined : step.question.text;
    step.question = each && { text: ownWords ?? each.text, ask: each.ask, ...each.of && { of: each.of }, ...each.ask === 'trace' && { frame: frame.valueAsNumber } };
    save();
    show();
    wording.querySelector('textarea')?.focus();
    if (!each) results.querySelector('button')?.focus();
  }

  function show(): void {
    const offer = (each: PossibleQuestion): HTMLElement => make('button', { type: 'button', ariaPressed: String(isAsked(each)), onclick: () => choose(each) }, make('span', {}, each.result), ' ', make('b', {}, each.answer));
    results.replaceChildren(button('No question', () => choose(), { ariaPressed: String(!step.question) }), ...possible.filter((each) => each.ask !== 'trace').map(offer));
    traced.replaceChildren(...possible.filter((each) => each.ask === 'trace').map(offer));
    const { question } = step;
    const asked = possible.find(isAsked);
    fault.textContent = question && !asked ? 'This scenario has no answer to the question. Choose another result or game frame.' : '';
    wording.replaceChildren(...question
      ? [textBox('Question', question.text, (text) => {
          question.text = text;
          save();
        }, { rows: 2 }), make('p', {}, asked ? `The answer is ${asked.answer}.` : '')]
      : []);
  }

  async function refresh(): Promise<void> {
    if (!frame.reportValidity()) return;
    const before = possible.find(isAsked);
    try {
      possible = await ask('questions', step.scenario, frame.valueAsNumber);
    } catch (error) {
      fault.textContent = reasonOf(error);
      return;
    }
    if (step.question?.ask === 'trace' && step.question.frame !== frame.valueAsNumber) {
      if (step.question.text === before?.text) step.question.text = possible.find(isAsked)?.text ?? before.text;
      step.question.frame = frame.valueAsNumber;
      save();
    }
    show();
  }

  frame.onchange = () => void refresh();
  void refresh();
  const oneFrame = make('details', { open: step.question?.ask === 'trace' }, make('summary', {}, 'Results in one game frame'), make('label', {}, 'Game frame to ask about', frame), traced);
  return make('div', { className: 'question', role: 'group', ariaLabel: 'Results' }, make('p', {}, 'Click a result to ask for it:'), results, oneFrame, fault, wording);
}

export function stepForm(step: Step, ask: AskCore, save: () => void): HTMLElement[] {
  const paragraphs = (label: string, field: 'text' | 'after', placeholder: string): HTMLElement => textBox(label, linesOf(step[field]), (text) => {
    step[field] = text.split('\n');
    save();
  }, { rows: 3, placeholder });
  return [
    textBox('Step title', step.title, (text) => {
      step.title = text;
      save();
    }),
    paragraphs('Text', 'text', 'One paragraph a line. Start a formula with four spaces.'),
    questionForm(step, step.scenario.frame ?? 0, ask, save),
    paragraphs('After the answer', 'after', '{answer} stands for the answer.'),
  ];
}
