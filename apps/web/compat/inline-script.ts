import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** Without its comments and indentation. The minifier would write newer syntax into it. */
export function readInlineScript(file: string): string {
  return readFileSync(file, 'utf8').replace(/^\s*(\/\/.*\s*)*|\r/gm, '');
}

/** What lets an inline script through the content security policy. */
export function scriptHash(script: string): `sha256-${string}` {
  return `sha256-${createHash('sha256').update(script).digest('base64')}`;
}
