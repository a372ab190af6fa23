import { LANGUAGE } from '#lib/i18n/language.ts';
import { stored } from '#lib/ui/stored.ts';

/** `null` follows the browser. `i18n/choose-language.js` reads it as the page starts. */
const chosenLanguage = stored<string | null>('language', 1, null);

/** Whether that language's scripts can be had. If they cannot, a reload would leave an empty page. */
async function canLoad(code: string): Promise<boolean> {
  const copy = import.meta.url.replace(`-${LANGUAGE.code}/`, `-${code}/`);
  const response = await fetch(copy).catch(() => null);
  return response?.ok ?? false;
}

/** Reloads the page in that language, or says why not. */
export async function switchLanguage(code: string): Promise<'offline' | 'no-storage' | null> {
  if (!(await canLoad(code))) return 'offline';
  // Choosing the browser's own language goes back to following the browser.
  const isBrowsers = navigator.language.toLowerCase().split('-')[0] === code;
  if (!chosenLanguage.write(isBrowsers ? null : code)) return 'no-storage';
  location.reload();
  return null;
}
