// Measures the rows named, or all, and prints them as Markdown. docs/figures.md has the method of each.
// With --check it only looks at the names, so that a wrong one costs no build.
import { gallery } from './gallery.mjs';
import { keystroke, largeMod } from './keystroke.mjs';
import { live } from './live.mjs';
import { seek } from './seek.mjs';
import { download, singleFile } from './sizes.mjs';
import { list, scale, shp } from './speeds.mjs';

const rows = { download, 'single-file': singleFile, list, shp, scale, keystroke, 'large-mod': largeMod, seek, live, gallery };
const names = process.argv.slice(2).filter((word) => word !== '--check');
const unknown = names.find((name) => !Object.hasOwn(rows, name));
if (unknown !== undefined) {
  console.error(`dev: unknown row '${unknown}'; choose from ${Object.keys(rows).join(', ')}`);
  process.exit(2);
}

if (!process.argv.includes('--check')) {
  const print = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  print('Work', 'Tickscope', 'Peer', 'Ratio', 'Target', 'Result');
  print(...Array(6).fill('---'));
  for (const name of names.length > 0 ? names : Object.keys(rows)) {
    // A missed target is a result. Only a row that cannot be measured fails the command.
    try {
      for (const { work, ours, peer = '', ratio = '', target, met } of await rows[name]()) {
        print(work, ours, peer, ratio, target ?? 'none', target ? (met ? 'met' : '**missed**') : '');
      }
    } catch (error) {
      console.error(`dev: the row '${name}' could not be measured:`, error);
      process.exitCode = 1;
    }
  }
}
