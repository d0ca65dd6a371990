// Asks which saved workspaces to remove.
import { showDialog } from '../dialog.ts';
import { element } from '../elements.ts';
import type { Work } from './database.ts';

interface Choice { work: Work; label: string; remark: string; disabled: boolean }

export async function askWhatToForget(choices: Choice[]): Promise<Work[]> {
  const all = Object.assign(element('forget-all', HTMLInputElement), { checked: false });
  const forget = Object.assign(element('forget-chosen', HTMLButtonElement), { disabled: true });
  const rows = choices.map(({ work, label, remark, disabled }) => {
    const box = Object.assign(document.createElement('input'), { type: 'checkbox', disabled });
    const row = document.createElement('label');
    row.append(box, Object.assign(document.createElement('span'), { textContent: label }), Object.assign(document.createElement('small'), { textContent: remark }));
    return { work, box, row };
  });
  const chosen = (): Work[] => rows.filter(({ box }) => box.checked).map(({ work }) => work);
  element('forget-list', HTMLElement).replaceChildren(...rows.map(({ row }) => row));
  const dialog = element('forget-dialog', HTMLDialogElement);
  dialog.onchange = ({ target }) => {
    if (target === all) rows.forEach(({ box }) => (box.checked = all.checked && !box.disabled));
    forget.disabled = chosen().length === 0;
  };
  return await showDialog(dialog) ? chosen() : [];
}
