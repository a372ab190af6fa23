import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { unstable_getMiniflareWorkerOptions } from 'wrangler';

rmSync('dist', { recursive: true, force: true });

// One bundle with our packages inside, so that an installed Pawnhall depends on Miniflare alone.
await build({
  entryPoints: { main: 'src/main.ts', 'backup-thread': 'src/backups/thread.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node22',
  conditions: ['@pawnhall/source'],
  external: ['miniflare'],
  // CommonJS dependencies still call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
});

// `pawnhall --dutch` starts once a round, so it is one small file that needs neither the ES module loader nor a new Node.
await build({
  entryPoints: ['src/dutch.ts'],
  outfile: 'dist/dutch.cjs',
  bundle: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  conditions: ['@pawnhall/source'],
});

// All that `review` needs of the 200 MB `stockfish` package. The script finds the WebAssembly by its own name.
for (const [source, name] of [
  ['bin/stockfish-19-lite-single.js', 'stockfish.cjs'],
  ['bin/stockfish-19-lite-single.wasm', 'stockfish.wasm'],
]) {
  copyFileSync(new URL(import.meta.resolve(`stockfish/${source}`)), `dist/${name}`);
}

// Read here, so that `serve` needs no wrangler. Wrangler insists that the assets exist, and `serve` fills in their path.
const { workerOptions } = unstable_getMiniflareWorkerOptions('../worker/wrangler.jsonc', undefined, {
  overrides: { assets: { directory: 'dist' } },
});
const { modulesRules, rootPath, ...portable } = workerOptions;
writeFileSync(
  'dist/worker-options.json',
  JSON.stringify({ ...portable, assets: { ...portable.assets, directory: '' } }),
);
