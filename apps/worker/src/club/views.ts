import { ok } from '@pawnhall/engine';
import type { BoardPage, ClubSnapshot } from '@pawnhall/protocol/club';
import {
  clubView,
  historyNames,
  isKnown,
  latestMeeting,
  mayReadClub,
  memberNames,
  memberPage,
} from '@pawnhall/tournament/club';
import { rosterCsv, sharedNameStyle, termTable, termTableCsv, withId } from '@pawnhall/tournament/club';
import type { MemberPage, TermTable } from '@pawnhall/tournament/club';
import type { Classroom } from '@pawnhall/tournament/teaching';
import type { DirectoryEntry } from '../host/directory.ts';
import { refuse, type Reply } from '../reply.ts';
import { linksFor, memberOfFamily, NOT_ALLOWED, sampleExpiryOf, type Caller } from './access.ts';
import type { Results } from './results.ts';
import { sampleNoteOf } from './sample/create.ts';
import type { ClubWithAccess } from './stored.ts';
import type { Teaching } from './teaching/stored.ts';
import { teachingPartFor } from './teaching/views.ts';

/** All that a page of the club is made from. */
export type Reader = Caller & {
  readonly results: Results;
  readonly teaching: Teaching;
  readonly classroom: Classroom;
  readonly today: string;
  /** Whether a game that the club has asked for exists yet. */
  readonly isCreated: (game: string) => boolean;
  readonly isConnected: (secretHash: string) => boolean;
};

export type Spreadsheet = { readonly title: string; readonly text: string };

export function snapshotFor(reader: Reader, version: number): ClubSnapshot {
  const { club, access, results, today, role } = reader;
  const view = clubView(club, role, today, (meeting) => results.headline(meeting));
  // Nobody is sent to a meeting that does not exist yet, since a page takes "not found" as final.
  const underWay = view.underWay && results.isCreated(latestMeeting(club)!.id) ? view.underWay : null;
  return {
    type: 'snapshot',
    view: { ...view, underWay },
    links: linksFor(role, access),
    revision: mayReadClub(role, 'table') ? `${version}.${results.revision}` : '',
    sample: sampleNoteOf(reader, version),
    ...teachingPartFor(reader),
  };
}

export function directoryEntryOf({ club, access }: ClubWithAccess, results: Results): DirectoryEntry {
  const last = club.meetings.at(-1);
  return {
    kind: 'club',
    id: access.id,
    name: club.settings.name,
    date: last ? results.headline(last.id).date : null,
    people: club.members.filter(({ hasLeft }) => !hasLeft).length,
  };
}

/** Of the current term, unless one is named. */
export function tableFor({ club, results, role }: Reader, termId = club.terms.length): Reply<TermTable> {
  if (!mayReadClub(role, 'table')) return NOT_ALLOWED;
  const term = withId(club.terms, termId);
  return term ? ok(termTable(club, term, results.records(club.meetings))) : refuse('unknown-term');
}

export function spreadsheetFor(reader: Reader, of: 'table' | 'roster', term?: number): Reply<Spreadsheet> {
  const { club, role, today } = reader;
  const { name } = club.settings;
  if (of === 'roster')
    return mayReadClub(role, 'roster') ? ok({ title: name, text: rosterCsv(club, today) }) : NOT_ALLOWED;
  const table = tableFor(reader, term);
  return table.ok ? ok({ title: `${name} ${table.value.term.name}`, text: termTableCsv(table.value) }) : table;
}

function namesFor({ club, access, secretHash, role }: Reader, members: readonly number[]): 'full' | 'short' | null {
  const names = historyNames(role, memberOfFamily(access, secretHash), members);
  return names === 'short' ? sharedNameStyle(club) : names;
}

export function memberPageFor(reader: Reader, id: number): Reply<MemberPage> {
  const { club, results } = reader;
  const names = namesFor(reader, [id]);
  if (!names) return NOT_ALLOWED;
  const member = withId(club.members, id);
  if (!isKnown(member)) return refuse('unknown-member');
  const hasScoresheet = (meeting: number, pairing: number): boolean => !!results.scoresheet(meeting, pairing);
  const page = memberPage(club, member, results.records(club.meetings), { names, hasScoresheet });
  return ok({ ...page, ...sampleExpiryOf(reader.access) });
}

export function boardPageFor(reader: Reader, meeting: number, pairing: number): Reply<BoardPage> {
  const { club, results } = reader;
  const record = results.record(meeting);
  const game = record?.games.find((one) => one.pairing === pairing);
  const names = namesFor(reader, game ? [game.white, game.black] : []);
  if (!names) return NOT_ALLOWED;
  if (!record || !game) return refuse('unknown-board');
  const nameOf = memberNames(club, names);
  const sheet = results.scoresheet(meeting, pairing);
  return ok({
    date: record.date,
    round: game.round,
    result: game.result,
    online: game.online,
    variant: sheet?.variant ?? withId(club.groups, game.group)?.variant ?? 'standard',
    white: nameOf(game.white),
    black: nameOf(game.black),
    isWhiteErased: !isKnown(withId(club.members, game.white)),
    isBlackErased: !isKnown(withId(club.members, game.black)),
    scoresheet: sheet ? { fen: sheet.fen, moves: sheet.moves } : null,
  });
}
