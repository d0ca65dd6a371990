// embed.js: the one script that a host page adds. It downloads nothing until a player is wanted.
import { TickScope } from './element.ts';
import { followThemes, receiveMessages } from './frame.ts';
import { placeRunButtons } from './run-buttons.ts';
import { sheet } from './style.ts';

const millisecondsBetweenScans = 100;

function start(): void {
  customElements.define('tick-scope', TickScope);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  addEventListener('message', receiveMessages);

  let timer: number | undefined;
  const scan = (): void => {
    timer = undefined;
    if (document.readyState !== 'loading') placeRunButtons();
    followThemes();
  };
  // This covers client-side navigation, whichever router does it.
  new MutationObserver(() => timer ??= window.setTimeout(scan, millisecondsBetweenScans)).observe(document, { childList: true, characterData: true, subtree: true });
  addEventListener('DOMContentLoaded', scan);
  scan();

  new MutationObserver(followThemes).observe(document, { attributeFilter: ['data-theme', 'class', 'style', 'media'], subtree: true });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', followThemes);
  addEventListener('transitionend', followThemes);
}

// Each piece of copied embed code brings the script again.
if (!customElements.get('tick-scope')) start();
