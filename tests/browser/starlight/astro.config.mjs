// An ordinary Starlight site. The one script tag in `head` is all that it knows of Tickscope.
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';

export default defineConfig({
  base: '/manual',
  integrations: [
    starlight({
      title: 'A modding manual',
      pagefind: false,
      head: [{ tag: 'script', attrs: { src: '/tools/tickscope/embed.js', defer: true } }],
    }),
  ],
});
