import { basename, join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ENGLISH, LANGUAGES } from '../src/lib/i18n/languages.ts';
import { catalogueOf, readCatalogues, type Messages } from './catalogues.ts';
import { catalogueBlank, fillIn, hasBlanks } from './fill-in.ts';
import { writeTypes } from './types.ts';
import { findUses } from './uses.ts';

const APP_SOURCE = join(import.meta.dirname, '../src');
const RUNTIME = normalizePath(join(APP_SOURCE, 'lib/i18n/t.ts'));

/** The dev server and unit tests have one language at a time. */
const ONLY_LANGUAGE = LANGUAGES.find(({ code }) => code === process.env.PAWNHALL_LANGUAGE) ?? ENGLISH;

/**
 * Makes each module under `source` import the catalogues that its ids name, so that a page downloads only its own
 * wording. An id with no message, or a message that is not valid, is an error. A build for browsers is left with blanks.
 */
export function translations(source = APP_SOURCE): Plugin {
  const locales = join(source, 'locales');
  const folder = join(locales, ENGLISH.code);
  let cached: Messages | undefined;
  const messages = (): Messages => (cached ??= readCatalogues(folder));

  return {
    name: 'pawnhall:translations',
    // By then, Svelte components and TypeScript are plain JavaScript.
    enforce: 'post',

    buildStart() {
      writeTypes(locales, messages());
    },

    watchChange(file) {
      if (!file.endsWith('.po')) return;
      cached = undefined;
      try {
        writeTypes(locales, messages());
      } catch (error) {
        this.warn((error as Error).message);
      }
    },

    load: {
      filter: { id: /\.po$/ },
      handler(file) {
        this.addWatchFile(join(locales, ONLY_LANGUAGE.code, basename(file)));
        const code = `import { addMessages } from ${JSON.stringify(RUNTIME)};
          addMessages(${catalogueBlank(basename(file, '.po'))});`;
        return { code, moduleType: 'js' };
      },
    },

    transform: {
      filter: { id: /\.(ts|svelte|po)$/ },
      handler(code, file) {
        if (!file.startsWith(normalizePath(source))) return null;
        if (hasBlanks(code)) {
          const keepsBlanks = this.environment.mode === 'build' && this.environment.name === 'client';
          return keepsBlanks ? null : { code: fillIn(code, ONLY_LANGUAGE, locales), map: null };
        }
        const uses = findUses(this.parse(code), messages());
        const missing = uses.find(({ ids }) => ids.length === 0);
        if (missing) this.error(`No message in ${folder} has the id "${missing.pattern}"`);
        const imports = [...new Set(uses.map(({ pattern }) => catalogueOf(pattern)))].map(
          (name) => `\nimport ${JSON.stringify(normalizePath(join(folder, `${name}.po`)))};`,
        );
        // Imports are hoisted. At the end, they leave the source map right.
        return imports.length > 0 ? { code: code + imports.join(''), map: null } : null;
      },
    },
  };
}
