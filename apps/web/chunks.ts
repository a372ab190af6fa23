import type { Rolldown } from 'vite';

/** The icons of the game page. In a later group, they would bring it along to every page that shows one. */
const ICONS =
  /@lucide\/svelte\/dist\/icons\/(x|settings-2|flag|equal|undo-2|clock-plus|handshake|pause|ellipsis|volume-[2x]|arrow-down-up|chevron-(first|last|left|right))\./;

/** Each group also takes what its modules import, unless a group above it has. */
const GROUPS: Record<string, readonly RegExp[]> = {
  shell: [
    // Every page needs this. In a later group, it would bring that group to every page.
    /vite\/preload-helper/,
    /src\/lib\/ui\/(Page|Problem|Loading|Dialog|Confirm|Toast|toast|stored|screen-awake)\./,
    /src\/locales\/\w+\/ui\./,
    ICONS,
  ],
  router: [/kit\/src\/runtime\/(client\/client\.js|app\/(navigation|state)\/)/],
  rules: [
    /engine\/src\/board\//,
    /engine\/src\/(result|types|position|moves|draw-claim)\./,
    /engine\/src\/notation\/(uci|read-fen|format-fen|format-san)\./,
    /engine\/src\/game\/(game|clock|ending|evolve|foresee-move)\./,
    /protocol\/src\/(limits|messages|client\/[\w-]+)\.ts/,
    /src\/lib\/(i18n\/(board|clock|endings)|ui\/(ConnectionNotice|is-for-page)|play\/session\.svelte|board\/MiniBoard)\./,
  ],
  board: [
    /chessground\/dist\/(?!fen|util|types)/,
    /src\/lib\/board\/(?!read-move|illegal-move|MiniBoard|squares|PieceIcon|Clock|format-clock|board\.css|pieces\/)/,
    /src\/lib\/play\/(?!start\/|refusals|GameMenu|GameScreen|LocalGame|local-session|browser-session)/,
  ],
  // Every other page has a dozen or two, and a request for each delays it more than the unused ones do.
  icons: [/@lucide\/svelte\/dist\/icons\//],
};

/**
 * Left alone, the bundler makes a file for each set of pages that share code, and the game page loads some sixty small
 * ones, which compress badly. These groups make it a handful. Whatever is in none is split as usual.
 */
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: Object.entries(GROUPS).map(([name, patterns]) => ({
    name,
    test: (id) => patterns.some((pattern) => pattern.test(id.replaceAll('\\', '/'))),
  })),
};
