// What the lesson maker asks of the core (src/platform/lesson_maker_bridge.h), as promises.
import { whileBusy } from '../busy.ts';
import { type Core, textOf } from '../core.ts';
import type { Scenario } from './drafts.ts';

export interface PossibleQuestion { text: string; ask: string; of: string; result: string; answer: string }
export type Form = 'preview' | 'link' | 'file' | 'worksheet';
interface Answers extends Record<Form, string[]> {
  stage: { scenario: Scenario; frame: number };
  questions: PossibleQuestion[];
}

/** Rejects with the core's reason. A form of the lesson is answered with its warnings. */
export type AskCore = <Want extends keyof Answers>(want: Want, about?: object, number?: number) => Promise<Answers[Want]>;

export function askingOf(core: Core): AskCore {
  const waiting: ((refused: boolean, text: string) => void)[] = [];
  core.on('maker-answer', ({ refused }, bytes) => waiting.shift()?.(refused, textOf(bytes)));
  return (want, about = {}, number = 0) => whileBusy(new Promise((resolve, reject) => {
    waiting.push((refused, text) => refused ? reject(new Error(text)) : resolve(JSON.parse(text) as Answers[typeof want]));
    core.send({ type: 'maker', want, number }, JSON.stringify(about, (_key, value: unknown) => typeof value === 'string' ? value.toWellFormed() : value));
  }));
}
