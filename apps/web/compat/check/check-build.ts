import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { LANGUAGE_POLYFILLS, OPTIONAL, PAGE_POLYFILLS, WITH_FALLBACKS } from './allowed.ts';
import { needsOf, type Finding } from './mdn.ts';
import { scanScript } from './scan-script.ts';
import { scanStyles } from './scan-styles.ts';

const CONTEXT = 40;

function scan(file: string, code: string): { findings: Finding[]; allowed: readonly string[] } {
  if (file.endsWith('.css')) {
    return { findings: scanStyles(code), allowed: [...PAGE_POLYFILLS, ...WITH_FALLBACKS, ...OPTIONAL] };
  }
  if (file === 'service-worker.js') return { findings: scanScript(code, 'script'), allowed: [] };
  if (file.includes('/workers/')) {
    const hasPolyfills = /^\[\]\.toSorted\|\|importScripts\(/.test(code);
    return { findings: scanScript(code, 'script'), allowed: hasPolyfills ? LANGUAGE_POLYFILLS : [] };
  }
  // A polyfill names new things in order to test for them, so only its syntax is judged.
  if (file.includes('/polyfills/')) {
    return { findings: scanScript(code, 'script'), allowed: ['api', 'css', 'javascript.builtins'] };
  }
  return { findings: scanScript(code, 'module'), allowed: [...LANGUAGE_POLYFILLS, ...PAGE_POLYFILLS] };
}

/** A line for each thing in a built file that the oldest supported browsers cannot do. */
export function checkFile(file: string, code: string): string[] {
  const { findings, allowed } = scan(file, code);
  return findings
    .filter(({ feature }) => !allowed.some((key) => `${feature}.`.startsWith(`${key}.`)))
    .map(({ feature, offset }) => {
      const needs = needsOf(feature).join(', ') || 'a newer browser';
      const around = code.slice(Math.max(0, offset - CONTEXT), offset + CONTEXT).replaceAll('\n', ' ');
      return `${feature} needs ${needs}: ${file} has …${around}…`;
    });
}

export function checkBuild(folder: string): { files: string[]; faults: string[] } {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    // Stockfish is not ours to change, and the page goes on without a build that fails to start.
    .filter((file) => /\.(js|css)$/.test(file) && !file.startsWith('stockfish/'))
    // The other languages' copies differ only in their wording.
    .filter((file) => !/\/\w+-(?!en\/)\w+\/\d+\.js$/.test(file));
  return { files, faults: files.flatMap((file) => checkFile(file, readFileSync(join(folder, file), 'utf8'))) };
}
