import type { Plugin } from 'vite';

type IconData = { readonly name: string; readonly node: [tag: string, attributes: Record<string, string>][] };

/**
 * Lucide builds each icon from data while the page runs, which takes 2 KB gzipped on every page. This writes the same
 * drawing as plain markup, which takes only `size`, `strokeWidth` and `class`. An icon that it cannot read stays as it is.
 */
export function plainIcons(): Plugin {
  return {
    name: 'pawnhall:plain-icons',
    enforce: 'pre',
    transform: {
      order: 'pre',
      filter: { id: /@lucide\/svelte\/dist\/icons\/[\w-]+\.svelte$/ },
      handler(code) {
        const data = /__iconData = (\{.*\});/.exec(code)?.[1];
        if (!data) return null;
        const { name, node } = JSON.parse(data) as IconData;
        const shapes = node.map(([tag, attributes]) => {
          const written = Object.entries(attributes).map(([key, value]) => `${key}="${value}"`);
          return `<${tag} ${written.join(' ')}/>`;
        });
        const markup = `<script>const icon = $props();</script>
          <svg viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"
            aria-hidden="true" width={icon.size ?? 24} height={icon.size ?? 24} stroke-width={icon.strokeWidth ?? 2}
            class="lucide-${name} {icon.class}">${shapes.join('')}</svg>`;
        return { code: markup, map: null };
      },
    },
  };
}
