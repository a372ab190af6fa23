import { relative } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { STOCKFISH_FOLDER } from './src/lib/stockfish/folder.ts';

type Bundle = Rolldown.OutputBundle;
/** By a name that outlives a deploy, the files of each part. A request for the first means that the part is in use. */
type Parts = Record<string, string[]>;

const MODULE = 'virtual:on-demand';

/** What a device must not download until somebody asks for it. The Pawn Game's coach and puzzles are always kept. */
const ON_DEMAND = [
  /packages\/analysis\/src\/(openings\/|review\/review-game\.|tree\/|computer\/computer\.|puzzles\/built-in\.)/,
  /src\/lib\/(analysis\/(?!href)|editor\/|review\/|rated\/|sample\/)/,
];

const STOCKFISH: Parts = {
  stockfish: [`${STOCKFISH_FOLDER}/fast.js`, `${STOCKFISH_FOLDER}/fast.wasm`],
  'slow stockfish': [`${STOCKFISH_FOLDER}/slow.js`],
};

const slashed = (path: string): string => path.replaceAll('\\', '/');

function closure(first: readonly string[], next: (file: string) => readonly string[]): string[] {
  const reached = new Set(first);
  for (const file of reached) for (const other of next(file)) reached.add(other);
  return [...reached];
}

/** Each `import()` that would bring on-demand code starts a part. The rest of the app is in no part. */
function findParts(bundle: Bundle, root: string): Parts {
  const chunks = new Map(
    Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? [[file.fileName, file]] : [])),
  );
  const workers = Object.keys(bundle).filter((file) => file.includes('/workers/'));
  const startsPart = (file: string): boolean =>
    closure([file], (other) => chunks.get(other)?.imports ?? [])
      .flatMap((other) => chunks.get(other)?.moduleIds ?? [])
      .some((id) => ON_DEMAND.some((pattern) => pattern.test(slashed(id))));

  const lazy = new Set([...chunks.values()].flatMap(({ dynamicImports }) => dynamicImports));
  const starts = [...lazy].filter(startsPart);
  const needs = (file: string): string[] => {
    const chunk = chunks.get(file);
    if (!chunk) return [];
    const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
    const imported = [...chunk.imports, ...chunk.dynamicImports.filter((other) => !starts.includes(other))];
    const started = workers.filter((worker) => chunk.code.includes(worker.slice(worker.lastIndexOf('/'))));
    return [...imported, ...importedCss, ...importedAssets, ...started];
  };

  const entries = [...chunks.values()].filter(({ isEntry, fileName }) => isEntry && !lazy.has(fileName));
  const always = new Set(
    closure(
      entries.map(({ fileName }) => fileName),
      needs,
    ),
  );
  const nameOf = (file: string): string => {
    const { moduleIds, name } = chunks.get(file)!;
    const source = moduleIds.findLast((id) => /\/src\/.*\.(svelte|ts)$/.test(slashed(id)));
    return source ? slashed(relative(root, source)) : name;
  };
  const parts = starts.map((file): [string, string[]] => [
    nameOf(file),
    closure([file], needs).filter((other) => !always.has(other)),
  ]);
  return Object.fromEntries(parts.filter(([, files]) => files.length > 0));
}

/** A set of pieces is kept once it has been chosen. */
function findPieceSets(bundle: Bundle): Parts {
  const sets = Object.values(bundle).flatMap((file) => {
    const source = file.type === 'asset' && file.originalFileNames.find((name) => name.includes('board/pieces/'));
    return source ? [[source, [file.fileName]]] : [];
  });
  return Object.fromEntries(sets);
}

/** Tells the service worker, which is built after the app, which files to keep only once they have been used. */
export function onDemandParts(): Plugin {
  let parts: Parts = {};
  return {
    name: 'pawnhall:on-demand',
    sharedDuringBuild: true,
    writeBundle(_options, bundle) {
      if (this.environment.name !== 'client') return;
      parts = { ...findParts(bundle, this.environment.config.root), ...findPieceSets(bundle) };
    },
    resolveId: { filter: { id: new RegExp(`^${MODULE}$`) }, handler: () => `\0${MODULE}` },
    load: {
      filter: { id: new RegExp(`^\0${MODULE}$`) },
      handler: () => `export const PARTS = ${JSON.stringify({ ...parts, ...STOCKFISH })};`,
    },
  };
}
