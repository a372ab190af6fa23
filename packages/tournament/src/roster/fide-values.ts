import { plainWords } from './headings.ts';
import { isAbsent, isUnrated } from './values.ts';

// What rating lists say of a player besides the rating.

const TITLE = /^(?:[WA]?[GIFC]M|W?NM|LM|SM)$/;
/** Other languages' spellings, and the letters of FIDE's older lists. */
// prettier-ignore
const TITLE_SPELLINGS: Readonly<Record<string, string>> = {
  G: 'GM', M: 'IM', F: 'FM', C: 'CM', WG: 'WGM', WM: 'WIM', WF: 'WFM', WC: 'WCM',
  GMI: 'GM', MI: 'IM', MF: 'FM', MC: 'CM', GMF: 'WGM', MIF: 'WIM', MFF: 'WFM', GF: 'WGM', FF: 'WFM',
};
/** National titles and categories, which are kept as written. */
const NATIONAL_TITLE = /^(?:I{1,3}|IV|V|K|MK|KM|MN|MS|[ÖO]M|FST|КМС|МС|ГМ)\+{0,2}$/;

const FEDERATIONS = new Set(
  `AFG ALB ALG AND ANG ARG ARM AUS AUT AZE BAN BAR BEL BIH BLR BOL BOT BRA BUL CAN CHI CHN COL CRC CRO CUB CYP CZE DEN
  DOM ECU EGY ENG ESA ESP EST ETH FAI FID FIN FRA GEO GER GHA GRE GUA HKG HON HUN INA IND IRI IRL IRQ ISL ISR ITA JAM
  JOR JPN KAZ KEN KGZ KOR KOS KSA KUW LAT LBN LIE LTU LUX MAR MAS MDA MEX MGL MKD MLT MNC MNE MYA NAM NCA NED NEP NGR
  NOR NZL PAK PAN PAR PER PHI POL POR PUR QAT ROU RSA RUS SCO SGP SLO SRB SRI SUI SVK SWE SYR THA TJK TKM TPE TTO TUN
  TUR UAE UGA UKR URU USA UZB VEN VIE WLS ZAM ZIM`.split(/\s+/),
);

const MALE =
  /^(?:male|man|boy|b|h|j|mannlich|junge|homme|garcon|masc\w*|hombre|varon|nino|chico|maschio|jongen|mann?d?|gutt|dreng|pojke|mies|poika|mezczyzna|chlopiec|muz|ferfi|fiu|erkek|e|м|муж\S*|ч|男|ذكر|ولد)$/;
const FEMALE =
  /^(?:female|woman|girl|f|w|k|z|n|weiblich|madchen|femme|fille|femm?[ei]n\w*|mujer|nina|chica|vrouw|meisje|kvinn?[ead]e?|jente|pige|flicka|nainen|tytto|kobieta|dziewczyn\w*|zena|lany|kadin|kiz|ж|жен\S*|女|انثى|بنت)$/;

export function isFideTitle(text: string): boolean {
  return TITLE.test(text.toUpperCase());
}

/** `null` for what is no chess title, such as `Mrs` or `Dr`. */
export function parseTitle(text: string): string | null {
  const upper = text.toUpperCase();
  if (TITLE.test(upper)) return upper;
  // The French write `mf` for a woman master, where the Spanish `MF` is a FIDE master.
  if (text === 'mf') return 'WIM';
  return TITLE_SPELLINGS[upper] ?? (text !== 'Ms' && text !== 'ms' && NATIONAL_TITLE.test(upper) ? text : null);
}

/** The digits of an id, also from the address of a player's page at FIDE. */
export function parseFideId(text: string): string | null {
  const [, digits] =
    /^(?:.*fide\.com\/\D*|(?:fide)? ?(?:id)?[ #:]*)0*([1-9]\d{3,10})(?:[.,]0+|\/\D*)?$/i.exec(
      text.replace(/(\d)[ ,.'](?=\d{3}\b)/g, '$1'),
    ) ?? [];
  return digits ?? null;
}

export function isKnownFederation(text: string): boolean {
  return FEDERATIONS.has(text);
}

/** Three letters are put in capitals. A country's whole name is kept as it is. */
export function parseFederation(text: string): string | null {
  if (isAbsent(text) || isUnrated(text) || !/\p{L}/u.test(text)) return null;
  return text.length <= 3 ? text.toUpperCase() : text;
}

export type Sex = 'm' | 'w';

/**
 * Reads the sexes of one column. A letter depends on the others: `M` is a woman beside the `H` of hombre, and `G` is a
 * girl unless it stands beside the `F` of fille.
 */
export function sexReader(column: readonly string[], heading = ''): (text: string) => Sex | null {
  const used = new Set(column.map(plainWords));
  const isSpanish = /sexo|genero/.test(plainWords(heading));
  const isMWoman = !used.has('f') && (used.has('h') || used.has('j') || (isSpanish && used.has('v')));
  const letters: Readonly<Record<string, Sex>> = {
    m: isMWoman ? 'w' : 'm',
    g: used.has('f') ? 'm' : 'w',
    v: isSpanish ? 'm' : 'w',
  };
  return (text) => {
    const word = plainWords(text).replace(/\.$/, '');
    if (Object.hasOwn(letters, word)) return letters[word]!;
    return MALE.test(word) ? 'm' : FEMALE.test(word) ? 'w' : null;
  };
}
