// Makes a copy of the built scripts for each language, so that a page loads its own wording and nothing more.
import type { Adapter } from '@sveltejs/kit';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readInlineScript, scriptHash } from '../compat/inline-script.ts';
import { ENGLISH, LANGUAGES } from '../src/lib/i18n/languages.ts';
import { fillIn, hasBlanks } from './fill-in.ts';

const BUILD = join(import.meta.dirname, '../build');
const IMMUTABLE = '_app/immutable';
const SCRIPT_FOLDERS = ['entry', 'nodes', 'chunks'];
const REFERENCE = /(\.\.?\/|_app\/immutable\/)(?:\w+\/)?([\w.-]+\.(?:js|css))\b/g;

const read = (file: string): string => readFileSync(join(BUILD, file), 'utf8');
const filesIn = (folder: string): string[] =>
  readdirSync(join(BUILD, IMMUTABLE, folder)).map((name) => `${IMMUTABLE}/${folder}/${name}`);

function write(file: string, text: string): void {
  mkdirSync(join(BUILD, dirname(file)), { recursive: true });
  writeFileSync(join(BUILD, file), text);
}

function replaceOnce(text: string, old: string | RegExp, replacement: string): string {
  const replaced = text.replace(old, () => replacement);
  if (replaced === text) throw new Error(`SvelteKit's page no longer has ${old}`);
  return replaced;
}

/** Chooses the language before anything is fetched, and then starts that language's scripts. */
function pageForAnyLanguage(page: string, rename: (text: string, language: string) => string): string {
  const links = [...page.matchAll(/\s*<link href="([^"]+)" rel="modulepreload">/g)];
  const chooser = readInlineScript(join(import.meta.dirname, 'choose-language.js'));
  const data = {
    languages: LANGUAGES.map(({ code }) => code),
    'right-to-left': LANGUAGES.filter(({ isRightToLeft }) => isRightToLeft).map(({ code }) => code),
    preload: links.map(([, href]) => rename(href!, ENGLISH.code)),
  };
  const attributes = Object.entries(data).map(([name, list]) => `data-${name}="${list.join(' ')}"`);
  // A script after the style sheets would wait for them.
  page = replaceOnce(
    page,
    links.map(([link]) => link).join(''),
    `\n<script ${attributes.join(' ')}>${chooser}</script>`,
  );

  const starter = /<script>(\s*\{\s*__sveltekit[^]*?)<\/script>/.exec(page)![1]!;
  const newStarter = rename(starter, ENGLISH.code).replace(
    /"[^"]+\.js"/g,
    `$&.replace("-${ENGLISH.code}/", "-" + document.documentElement.lang + "/")`,
  );
  page = replaceOnce(page, starter, newStarter);
  return rename(
    replaceOnce(page, `'${scriptHash(starter)}'`, `'${scriptHash(newStarter)}' '${scriptHash(chooser)}'`),
    ENGLISH.code,
  );
}

function copyForEachLanguage(): void {
  const scripts = SCRIPT_FOLDERS.flatMap(filesIn);
  const styles = filesIn('assets').filter((file) => file.endsWith('.css'));
  const templates = scripts.map(read);
  const copies = LANGUAGES.map((language) => templates.map((code) => fillIn(code, language)));

  // The folder has the hash and files have numbers, since the router lists them all and a hash does not compress.
  const hash = createHash('sha256').update([scripts, styles, copies].join()).digest('hex').slice(0, 8);
  const numbers = new Map([...scripts, ...styles].map((file, index) => [basename(file), index]));
  const rename = (text: string, language: string): string =>
    text.replace(REFERENCE, (reference, start: string, name: string) => {
      if (!numbers.has(name)) return reference;
      const folder = name.endsWith('.css') ? 'assets' : `${hash}-${language}`;
      const file = name.endsWith('.css') ? `${hash}-${numbers.get(name)}.css` : `${numbers.get(name)}.js`;
      if (!start.startsWith('.')) return `${start}${folder}/${file}`;
      return folder === 'assets' ? `../assets/${file}` : `./${file}`;
    });

  for (const [index, { code }] of LANGUAGES.entries()) {
    for (const [at, file] of scripts.entries()) write(rename(file, code), rename(copies[index]![at]!, code));
  }
  for (const file of styles) write(rename(file, ''), read(file));
  for (const old of [...styles, ...SCRIPT_FOLDERS.map((folder) => `${IMMUTABLE}/${folder}`)]) {
    rmSync(join(BUILD, old), { recursive: true });
  }
  write('service-worker.js', rename(read('service-worker.js'), 'LANGUAGE'));
  write('index.html', pageForAnyLanguage(read('index.html'), rename));

  const worded = filesIn('workers').find((file) => hasBlanks(read(file)));
  if (worded) throw new Error(`${worded} is shared by all languages, so it cannot use #lib/i18n.`);
}

export function inEachLanguage(adapter: Adapter): Adapter {
  return {
    ...adapter,
    async adapt(builder) {
      await adapter.adapt(builder);
      copyForEachLanguage();
    },
  };
}
