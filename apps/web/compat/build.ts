// Builds the app for the floor. A browser of today gets only the gate, a few lines in index.html.
import { setupI18n } from '@lingui/core';
import type { Adapter } from '@sveltejs/kit';
import hasPseudo from 'css-has-pseudo';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { readCatalogue } from '../i18n/catalogues.ts';
import { LOCALES } from '../i18n/fill-in.ts';
import { LANGUAGES, type Language } from '../src/lib/i18n/languages.ts';
import { cssFallbacks } from './css-fallbacks.ts';
import { CSS_TARGET, FLOOR, SCRIPT_TARGET } from './floor.ts';
import { readInlineScript, scriptHash } from './inline-script.ts';

const ROOT = join(import.meta.dirname, '..');
const GATE_PLACE = '<!-- compat/gate.js -->';
const GATE = readInlineScript(join(ROOT, 'compat/gate.js'));

const TEMPLATE = readFileSync(join(ROOT, 'src/app.html'), 'utf8').replaceAll('\r', '');

/** Lets the gate, and the scripts in `app.html`, through the content security policy. */
export const SCRIPT_HASHES = [GATE, ...(TEMPLATE.match(/(?<=<script>).*?(?=<\/script>)/gs) ?? [])].map(scriptHash);

type Polyfills = { readonly fileName: string; readonly source: string };

/** One plain script, so that it can run before any module does. */
async function bundle(name: string): Promise<Polyfills> {
  const lib = { entry: join(ROOT, `compat/polyfills/${name}.ts`), formats: ['iife' as const], name };
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    build: { lib, target: SCRIPT_TARGET, write: false },
  });
  const source = (built as Rolldown.RolldownOutput[])[0]!.output[0].code;
  const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
  return { fileName: `_app/immutable/polyfills/${name}.${hash}.js`, source };
}

let bundled: Promise<[language: Polyfills, page: Polyfills]> | undefined;

function polyfills(): NonNullable<typeof bundled> {
  return (bundled ??= Promise.all([bundle('language'), bundle('page')]));
}

/** What is said, in one language, to a browser that is too old and to one that runs no scripts. */
function noticesIn({ code, locale, isRightToLeft }: Language): string {
  const messages = [...readCatalogue(join(LOCALES, code, 'browser.po'))].map(([id, { compiled }]) => [id, compiled]);
  const i18n = setupI18n({ locale, messages: { [locale]: Object.fromEntries(messages) } });
  const html = (id: string): string => i18n._(id, FLOOR).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const text = `<h1>${html('browser.tooOld.title')}</h1><p style="margin-top:1em">${html('browser.tooOld.text')}</p>`;
  return (
    `<div id="too-old-${code}" hidden style="max-width:32em;margin:3em auto;padding:0 1em;line-height:1.6">${text}</div>` +
    `<noscript><p lang="${code}" dir="${isRightToLeft ? 'rtl' : 'ltr'}">${html('browser.noScripts')}</p></noscript>`
  );
}

/** Writes the gate into the page that the adapter has made. */
export function withGate(adapter: Adapter): Adapter {
  return {
    ...adapter,
    async adapt(builder) {
      await adapter.adapt(builder);
      const paths = (await polyfills()).map(({ fileName }) => `/${fileName}`).join(' ');
      const gate = `${LANGUAGES.map(noticesIn).join('')}<script data-polyfills="${paths}">${GATE}</script>`;
      const page = join(ROOT, 'build/index.html');
      writeFileSync(page, readFileSync(page, 'utf8').split(GATE_PLACE).join(gate));
    },
  };
}

export function oldBrowsers(): Plugin {
  const banner = async (): Promise<string> => `[].toSorted||importScripts("/${(await polyfills())[0].fileName}");`;
  return {
    name: 'pawnhall:old-browsers',
    apply: 'build',
    config: () => ({
      build: { target: SCRIPT_TARGET, cssTarget: CSS_TARGET },
      css: { postcss: { plugins: [cssFallbacks(), hasPseudo()] } },
      // Firefox has module workers only from version 114.
      worker: { format: 'iife', rolldownOptions: { output: { postBanner: banner } } },
    }),
    applyToEnvironment: ({ name }) => name === 'client',
    async buildStart() {
      // With a name, a file is in the list that the service worker keeps for offline use.
      for (const file of await polyfills()) this.emitFile({ type: 'asset', name: file.fileName, ...file });
    },
  };
}
