// A reader who types in what a guide prints must get what its player shows.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from './run.mjs';

const folder = join(root, 'web/static/guides');
const withoutTags = (html) => html.replaceAll(/<[^>]+>/g, '');

for (const guide of readdirSync(folder).filter((name) => name.endsWith('.html'))) {
  const html = readFileSync(join(folder, guide), 'utf8');

  test(`${guide} prints the whole of each example's INI files, and the length of its art`, () => {
    const sections = html.match(/<section.*?<\/section>/gs);
    assert.equal(sections.length, html.match(/<tick-scope /g).length);
    for (const section of sections) {
      const [, example] = /<tick-scope src="(.+?)"/.exec(section);
      const { files, shapes } = JSON.parse(readFileSync(join(folder, example), 'utf8'));
      const blocks = [...section.matchAll(/<(?:figcaption|summary)>(.+?)<\/\w+><pre>(.*?)<\/pre>/gs)];
      assert.deepEqual(Object.fromEntries(blocks.map(([, name, text]) => [name, `${withoutTags(text)}\n`])), files, example);
      const lengths = [...withoutTags(section).matchAll(/(\w+)\.SHP has (\d+) pictures/g)];
      assert.deepEqual(Object.fromEntries(lengths.map(([, name, count]) => [name, Number(count)])), shapes, example);
    }
  });

  test(`${guide} says "game frame" for time and "picture" for art`, () => {
    assert.equal(withoutTags(html).match(/.{0,30}(?<!game )\b(frames?(?! rate)|shapes?)\b.{0,30}/gi), null);
  });
}
