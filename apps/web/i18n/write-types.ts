import { join } from 'node:path';
import { ENGLISH } from '../src/lib/i18n/languages.ts';
import { readCatalogues } from './catalogues.ts';
import { writeTypes } from './types.ts';

const locales = join(import.meta.dirname, '../src/locales');
writeTypes(locales, readCatalogues(join(locales, ENGLISH.code)));
