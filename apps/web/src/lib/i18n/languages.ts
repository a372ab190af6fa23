export type Language = {
  /** The folder of `src/locales` that its messages come from, and the tag by which a browser asks for it. */
  readonly code: string;
  /** In the language itself. */
  readonly name: string;
  /** Whose conventions plurals, dates, numbers, lists and sorting follow. */
  readonly locale: string;
  readonly isRightToLeft: boolean;
  /** For king, queen, rook, bishop and knight. */
  readonly pieceLetters: string;
};

/** The language that the others are translated from, and that a browser gets if it asks for none of them. */
export const ENGLISH: Language = {
  code: 'en',
  name: 'English',
  locale: 'en-GB',
  isRightToLeft: false,
  pieceLetters: 'KQRBN',
};

export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  { code: 'es', name: 'Español', locale: 'es', isRightToLeft: false, pieceLetters: 'RDTAC' },
  { code: 'fr', name: 'Français', locale: 'fr', isRightToLeft: false, pieceLetters: 'RDTFC' },
  { code: 'de', name: 'Deutsch', locale: 'de', isRightToLeft: false, pieceLetters: 'KDTLS' },
  // Squares are written in Latin letters and Western digits, so pieces and other numbers are too.
  { code: 'ar', name: 'العربية', locale: 'ar-u-nu-latn', isRightToLeft: true, pieceLetters: 'KQRBN' },
];
