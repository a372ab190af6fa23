import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import ts from 'typescript';

const PACKAGES = ['engine', 'tournament', 'analysis', 'protocol'];

const checkout = fileURLToPath(new URL('../../../..', import.meta.url));

/** The values and types that a program can import from each entry of the built packages, by its specifier. */
export async function exportedNames(root = checkout) {
  const entries = PACKAGES.flatMap((folder) => {
    const { name, exports } = JSON.parse(readFileSync(join(root, 'packages', folder, 'package.json'), 'utf8'));
    return Object.entries<{ types: string; default: string }>(exports).map(([path, files]) => ({
      specifier: name + path.slice(1),
      declarations: join(root, 'packages', folder, files.types),
      code: pathToFileURL(join(root, 'packages', folder, files.default)).href,
    }));
  });
  const program = ts.createProgram(
    entries.map(({ declarations }) => declarations),
    { module: ts.ModuleKind.Preserve, moduleResolution: ts.ModuleResolutionKind.Bundler, noLib: true, types: [] },
  );
  const checker = program.getTypeChecker();
  const target = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);

  const names: Record<string, { values: string[]; types: string[] }> = {};
  for (const { specifier, declarations, code } of entries) {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(declarations)));
    const types = symbols.filter((symbol) => target(symbol).flags & ts.SymbolFlags.Type).map(({ name }) => name);
    names[specifier] = { values: Object.keys(await import(code)).sort(), types: types.sort() };
  }
  return names;
}
