import { isPossibleAge } from '../person/dates.ts';
import { fold } from '../text.ts';

const ABSENT = /^(|[-–—?.*/_]+|#?n[./]?a\.?|none|null|nil|nan|unknown|tb[acd]|k\.? ?a\.?|\\n|\(blank\))$/;
const UNRATED =
  /^\(?(u|ur|u\/r|unr|un-?rat(ed)?|(not?|non)[ -]?rat(ed|ing)( yet)?|n[./]?r|ug|ungraded|new|no|x|nc|beginner|provisional|pending|ohne|keine?|sans|non classe|sin elo|s\/e)\.?\)?$/;
/** As people answer a form. */
const HAS_NONE =
  /^\D*\b(?:(?:do|does|did) ?n[o']?t (?:have|know)|not (?:sure|yet|known)|no (?:idea|rating)|none yet|unsure|idk|never played|noch keine|pas encore|no tiene|geen|brak)\b\D*$/;
/** A number, perhaps marked as provisional or estimated, or followed by its list or its number of games. */
const RATING =
  /^[~(*]?(?:(?:elo|fide|uscf|ecf|dwz|ca?\.?|approx\.?) ?)?(\d[,.' ]\d{3}|\d{1,4})([.,]\d+)?(?: ?[?*)]| ?[/p-] ?\d{1,3}| ?\([^()]*\)| ?[a-z]{1,5}\.?)?$/;
const AGE =
  /^(?:age[d:]? ?)?(\d{1,3})(?:[.,]\d+| ?1⁄2| 1\/2)? ?(?:y|yo|y\/o|y\.o|yrs?|years?|j|jahre|ans|anos|anni|jaar|ar|سنة|سنوات|عاما?|اعوام)?\.?(?: old)?(?:,? \d\d? ?(?:m|mo|months?))?$/;
const AGE_GROUP = /^(?:[bgmfw]? ?(?:u|under|sub|o|over)[ -]?\d\d?s? ?[bgmfw]?|\d\d? ?(?:\+|u|(?:and|&) under))$/;
const GROUP_WORDS =
  /^(chess|ajedrez|echecs|schach|(ال)?شطرنج|batalla de peones|bataille de pions|bauernspiel|لعبة البيادق|chess ?960|pawns?|pawn[ -]?game|beginners?|novices?|intermediate|advanced|open|juniors?|seniors?|(group|class|section) \S+|\d\d? ?[a-z]|[a-z])$/;

/** Anything lower is a slip, such as the 1 of an unquoted 1,500. */
const LOWEST_RATING = 20;
const HIGHEST_RATING = 4000;

/** Whether a cell is one of the ways of saying "nothing here". */
export function isAbsent(text: string): boolean {
  return ABSENT.test(fold(text));
}

export function isUnrated(text: string): boolean {
  const folded = fold(text);
  return UNRATED.test(folded) || HAS_NONE.test(folded);
}

/** A spreadsheet's column may be formatted to show 1500 as `1.5E+03`. */
function withoutExponent(text: string): string {
  return /^\d(\.\d+)?e\+?0?[0-3]$/i.test(text) ? String(Number(text)) : text;
}

/** `null` for an unrated player, and `undefined` for text that is no rating. */
export function parseRating(text: string): number | null | undefined {
  if (isAbsent(text) || isUnrated(text)) return null;
  const [, whole, fraction = ''] = RATING.exec(fold(withoutExponent(text))) ?? [];
  if (!whole) return undefined;
  const rating = Math.round(Number(whole.replace(/\D/g, '') + fraction.replace(',', '.')));
  if (rating === 0) return null;
  return rating >= LOWEST_RATING && rating <= HIGHEST_RATING ? rating : undefined;
}

/** In whole years; `undefined` for text that is no age. */
export function parseAge(text: string): number | undefined {
  const age = Number(AGE.exec(fold(withoutExponent(text).replace('½', ' ½')))?.[1]);
  return age >= 1 && isPossibleAge(age) ? age : undefined;
}

export function isAgeGroup(text: string): boolean {
  return AGE_GROUP.test(fold(text));
}

export function isUsualGroupName(text: string): boolean {
  return GROUP_WORDS.test(fold(text));
}

/** Anything but a bare number or date may be a name, `=1+1` included. */
export function canBeName(text: string): boolean {
  return !/^[\d\s.,:/–—_?*#-]*$/.test(text) && !/^#(n\/a|ref!|value!|name\?)$/i.test(text);
}
