import adapter from '@sveltejs/adapter-static';
import { sveltekit } from '@sveltejs/kit/vite';
import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite';
import { codeSplitting } from './chunks.ts';
import { oldBrowsers, SCRIPT_HASHES, withGate } from './compat/build.ts';
import { inEachLanguage } from './i18n/copies.ts';
import { translations } from './i18n/plugin.ts';
import { plainIcons } from './plain-icons.ts';
import { jsonPageState } from './json-page-state.ts';
import { onDemandParts } from './on-demand.ts';
import { stockfishFiles } from './stockfish-files.ts';
import { withoutUnusedModes } from './unused-modes.ts';

const SOURCE = '@pawnhall/source';

export default defineConfig({
  plugins: [
    sveltekit({
      adapter: inEachLanguage(withGate(adapter({ fallback: 'index.html' }))),
      // A component with no rune would be compiled in legacy mode, and bring that mode's runtime to every page.
      compilerOptions: { runes: true, discloseVersion: false },
      paths: { relative: false },
      serviceWorker: { register: false },
      csp: {
        mode: 'hash',
        directives: {
          'default-src': ['self'],
          'script-src': ['self', ...SCRIPT_HASHES],
          // Svelte and the board position things through style attributes.
          'style-src': ['self', 'unsafe-inline'],
          'img-src': ['self', 'data:', 'blob:'],
          // The video that keeps the screen on.
          'media-src': ['self', 'data:'],
          'object-src': ['none'],
          'base-uri': ['none'],
          'form-action': ['self'],
        },
      },
    }),
    translations(),
    jsonPageState(),
    withoutUnusedModes(),
    plainIcons(),
    oldBrowsers(),
    stockfishFiles(),
    onDemandParts(),
  ],
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] }, noExternal: [/^@pawnhall\//] },
  build: { reportCompressedSize: false },
  environments: { client: { build: { rolldownOptions: { output: { codeSplitting } } } } },
  server: {
    proxy: { '/api': { target: 'http://127.0.0.1:8787', ws: true } },
    fs: { allow: ['../..'] },
  },
});
