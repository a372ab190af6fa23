import type { PersonalDetails } from '../person/details.ts';
import { splitName } from '../person/last-name.ts';
import { keyWordsOf } from '../person/name-words.ts';
import type { Entry, PlayerEdit } from '../tournament/commands.ts';
import { TOURNAMENT_LIMITS } from '../tournament/limits.ts';
import type { RatingList } from './list.ts';
import type { ListedPlayer, ListedRating, RatingColumn } from './types.ts';

const MOST_CANDIDATES = 12;
/** A rating that was typed from memory, or a few months ago, is this near. */
const NEAR_RATING = 100;

export type EnteredPlayer = {
  readonly id: number;
  readonly details: PersonalDetails;
  readonly rating: number | null;
  readonly kFactor?: number | null;
};

export type ListMatch = {
  readonly candidates: readonly ListedPlayer[];
  /** Why the first candidate should not be taken without asking, or `null` if it can be. */
  readonly doubt: 'not-listed' | 'unknown-id' | 'other-name' | 'name-only' | 'namesakes' | null;
};

/** Who in the list an entered player is. A name alone is never enough: the list has many namesakes. */
export function matchInList(list: RatingList, player: EnteredPlayer): ListMatch {
  const { name, fideId } = player.details;
  const byId = fideId ? list.withId(fideId) : null;
  if (byId && sharedWords(name, byId.name) >= Math.min(2, wordCount(name), wordCount(byId.name))) {
    return { candidates: [byId], doubt: null };
  }
  const found = namesakesOf(list, name);
  const candidates = found.filter((listed) => !contradicts(listed, player));
  if (byId)
    return { candidates: [byId, ...candidates.filter((one) => one.fideId !== byId.fideId)], doubt: 'other-name' };
  if (fideId && (candidates.length === 0 || candidates.some((one) => one.fideId)))
    return { candidates, doubt: 'unknown-id' };
  if (candidates.length === 0) return { candidates, doubt: 'not-listed' };
  const agreeing = candidates.filter((listed) => agrees(listed, player));
  const isSure = agreeing.length === 1 && found.length < MOST_CANDIDATES && wordCount(name) > 1;
  return {
    candidates: [...new Set([...agreeing, ...candidates])],
    doubt: isSure ? null : candidates.length > 1 ? 'namesakes' : 'name-only',
  };
}

function wordCount(name: string): number {
  return new Set(keyWordsOf(name)).size;
}

function sharedWords(name: string, other: string): number {
  const words = keyWordsOf(other);
  return [...new Set(keyWordsOf(name))].filter((word) => words.includes(word)).length;
}

/** Either side may have a middle name that the other lacks. */
function namesakesOf(list: RatingList, name: string): ListedPlayer[] {
  const having = (query: string): ListedPlayer[] =>
    list.search(query, MOST_CANDIDATES).filter((listed) => sharedWords(query, listed.name) === wordCount(query));
  const found = having(name);
  if (found.length > 0 || wordCount(name) < 3) return found;
  const words = keyWordsOf(name);
  return having(`${words[0]} ${name.includes(',') ? words[1] : words.at(-1)}`);
}

function contradicts({ born, sex }: ListedPlayer, { details }: EnteredPlayer): boolean {
  return Boolean(
    (born && details.born && !details.born.startsWith(born)) || (sex && details.sex && sex !== details.sex),
  );
}

function agrees({ born, ratings }: ListedPlayer, { details, rating }: EnteredPlayer): boolean {
  const isNear = (listed: ListedRating | null): boolean =>
    listed !== null && rating !== null && Math.abs(listed.rating - rating) <= NEAR_RATING;
  return Boolean(born && details.born?.startsWith(born)) || ratings.some(isNear);
}

/** Somebody with no rapid or blitz rating plays such a tournament on their standard one, as FIDE rates them. */
export function ratingIn(listed: ListedPlayer, columns: readonly RatingColumn[], column: number): ListedRating | null {
  const standard = columns[column]?.kind ? columns.findIndex(({ kind }) => kind === 'standard') : -1;
  const instead = listed.ratings[standard];
  // The K factor belongs to the standard rating, so it does not come along.
  return listed.ratings[column] ?? (instead ? { rating: instead.rating, kFactor: null } : null);
}

/**
 * What the list changes of a player, or `null` if nothing. It never blanks a field, and keeps the name as it was entered,
 * since lists drop accents. A date of birth is kept too, since lists give only the year.
 */
export function editFromList(
  player: EnteredPlayer,
  listed: ListedPlayer,
  rated: ListedRating | null,
): PlayerEdit | null {
  const { details } = player;
  const { fideId, title, federation, sex } = listed;
  const born = details.born ? null : listed.born;
  const lastName = splitName(details) ? null : lastNameIn(details.name, listed);
  const changed = Object.entries({ fideId, title, federation, sex, born, lastName }).filter(
    ([field, value]) => value !== null && value !== details[field as keyof PersonalDetails],
  );
  const edit = {
    ...(changed.length > 0 && { details: Object.fromEntries(changed) }),
    ...(rated && rated.rating !== player.rating && { rating: rated.rating }),
    ...(rated?.kFactor && rated.kFactor !== player.kFactor && { kFactor: rated.kFactor }),
  };
  return Object.keys(edit).length > 0 ? { player: player.id, ...edit } : null;
}

/** A new entry, with the given name first as the other players have it. */
export function entryFromList({ ratings: _, ...listed }: ListedPlayer, rated: ListedRating | null): Entry {
  const parts = splitName(listed);
  const name = (parts ? `${parts.first} ${parts.last}` : listed.name).trim().slice(0, TOURNAMENT_LIMITS.nameLength);
  return { ...listed, name, lastName: parts?.last, rating: rated?.rating ?? null, kFactor: rated?.kFactor ?? null };
}

/** The words of a name that spell the list's surname. */
function lastNameIn(name: string, listed: ListedPlayer): string | null {
  const wanted = keyWordsOf(splitName(listed)?.last ?? '').join('');
  const words = name.split(' ');
  for (let start = words.length - 1; wanted && start >= 0; start--) {
    for (let end = start + 1; end <= words.length; end++) {
      const part = words.slice(start, end).join(' ');
      if (keyWordsOf(part).join('') === wanted) return part;
    }
  }
  return null;
}
