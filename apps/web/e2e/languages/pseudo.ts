// A language for tests alone: English, lengthened as a translation may be.
import type { CompiledMessage } from '@lingui/message-utils/compileMessage';
import type { Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readCatalogue } from '../../i18n/catalogues.ts';
import { catalogueCode } from '../../i18n/emit.ts';
import { LOCALES } from '../../i18n/fill-in.ts';
import { ENGLISH } from '../../src/lib/i18n/languages.ts';

/** Each word grows by 40%, and is spelt with a letter that English and the tests' names do not have. */
const lengthen = (text: string) =>
  text.replace(/<\/?b>|[A-Za-z]{2,}/g, (word) =>
    word[0] === '<' ? word : word + 'ë'.repeat(Math.round(word.length * 0.4)),
  );

function lengthened(message: CompiledMessage): CompiledMessage {
  return message.map((token) => {
    if (typeof token === 'string') return lengthen(token);
    const [name, kind, cases] = token;
    if (!cases) return token;
    return [
      name,
      kind,
      Object.fromEntries(Object.entries(cases).map(([key, text]) => [key, text && lengthened(text)])),
    ];
  });
}

const folder = join(LOCALES, ENGLISH.code);
const REPLACEMENTS = readdirSync(folder).map((file) => {
  const messages = readCatalogue(join(folder, file));
  const longer = new Map(
    [...messages].map(([id, message]) => [id, { ...message, compiled: lengthened(message.compiled) }]),
  );
  return [catalogueCode(messages, ENGLISH), catalogueCode(longer, ENGLISH)];
});

/** Swaps the catalogues in the English scripts as they are served. */
export async function speakPseudoLanguage(page: Page) {
  const bodies = new Map<string, string>();
  await page.route(/-en\/\d+\.js$/, async (route) => {
    const url = route.request().url();
    if (!bodies.has(url)) {
      const script = await (await fetch(url)).text();
      bodies.set(
        url,
        REPLACEMENTS.reduce((code, [english, longer]) => code.replace(english, () => longer), script),
      );
    }
    await route.fulfill({ contentType: 'text/javascript', body: bodies.get(url) });
  });
}
