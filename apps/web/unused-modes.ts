import type { Plugin } from 'vite';

const SWITCH = /export let (hydrating|\w+_flag) = false;/g;

/**
 * Svelte keeps the code for hydration and for its other modes behind switches that it sets while it runs. This app is
 * rendered only in the browser, with runes, so the switches become constants and the bundler drops that code. Turning
 * one on then throws. If Svelte renames them, this plugin does nothing.
 */
export function withoutUnusedModes(): Plugin {
  return {
    name: 'pawnhall:unused-modes',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    transform: {
      filter: { id: /svelte\/src\/internal\/(flags\/index|client\/dom\/hydration)\.js$/ },
      handler(source) {
        let code = source.replace(SWITCH, 'export const $1 = false;');
        for (const [, name] of source.matchAll(SWITCH)) {
          code = code.replace(new RegExp(`\\t${name} = (\\w+);`, 'g'), `if ($1) throw new Error('${name}');`);
        }
        return { code, map: null };
      },
    },
  };
}
