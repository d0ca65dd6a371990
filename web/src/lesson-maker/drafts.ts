// The lessons that a teacher is making. Each is a lesson file (docs/teaching.md) that this browser keeps.

export interface Scenario { subject?: { id: string }; files?: object; view?: string; frame?: number }
export interface Question { text: string; ask?: string; of?: string; frame?: number }
export type Paragraphs = string | string[];
export interface Step { title: string; text?: Paragraphs; scenario: Scenario; question?: Question; after?: Paragraphs }
/** Every step has its whole scenario, so that steps can be added and moved freely. */
export interface Draft { version: 1; title: string; about?: string; steps: Step[] }

const prefix = 'tickscope.draft.';

export const newDraft = (): Draft => ({ version: 1, title: 'My lesson', steps: [] });
/** Later ones sort last. */
export const newDraftId = (): string => `${prefix}${Date.now()}`;

/** From a lesson that the core has read. */
export function copyOf(lesson: string): Draft {
  const { scenario: shared, ...draft } = JSON.parse(lesson) as Draft & { scenario?: Scenario };
  const whole = (own?: Scenario): Scenario => ({ ...shared, ...own, files: { ...shared?.files, ...own?.files } });
  return { ...draft, steps: draft.steps.map((step) => ({ ...step, scenario: whole(step.scenario) })) };
}

export class Drafts {
  /** Those that the browser would not take, which last only as long as the tab. */
  readonly unsaved = new Map<string, Draft>();

  ids(): string[] {
    let stored: string[] = [];
    try {
      stored = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
    } catch {
      // Storage is blocked.
    }
    return [...new Set([...stored, ...this.unsaved.keys()])].filter((id) => this.get(id)).sort();
  }

  get(id: string): Draft | undefined {
    try {
      const draft = this.unsaved.get(id) ?? JSON.parse(localStorage.getItem(id) ?? '') as Draft;
      return Array.isArray(draft.steps) ? draft : undefined;
    } catch {
      return undefined;
    }
  }

  put(id: string, draft: Draft): void {
    try {
      localStorage.setItem(id, JSON.stringify(draft));
      this.unsaved.delete(id);
    } catch {
      this.unsaved.set(id, draft);
    }
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    if (this.get(id)) localStorage.removeItem(id);
  }
}
