import { ok } from '@pawnhall/engine';
import type { TournamentFile } from '@pawnhall/protocol/tournament';
import { formatTrf } from '@pawnhall/tournament';
import {
  byId,
  directorView,
  exportCsv,
  exportTrf,
  stagedStandingsOf,
  teamPlayOf,
  teamStandingsOf,
  type TournamentView,
} from '@pawnhall/tournament/tournament';
import type { Env } from '../env.ts';
import { streamOf } from '../objects/stream.ts';
import { refuse, type Reply } from '../reply.ts';
import { backUp, backupStart } from './backup.ts';
import { inBatches, type GameToExport } from './batch.ts';
import { provisionalTags, relayedBoardPgn } from './board-pgn.ts';
import type { StoredTournament } from './stored.ts';

export type Export = { readonly title: string; readonly body: string | ReadableStream<Uint8Array> };

/** Without `sectionId`, a TRF file is of the first section and the others are of all. */
export async function exportFile(
  env: Env,
  stored: StoredTournament,
  file: TournamentFile,
  sectionId?: number,
): Promise<Reply<Export>> {
  const whole = directorView(stored.current);
  const sections = whole.sections.filter(({ id }) => (sectionId ?? id) === id);
  if (!sections[0]) return refuse('unknown-section');
  const title = whole.settings.name || 'tournament';
  switch (file) {
    case 'backup':
      return ok({ title, body: await streamOf(backUp(env, stored.current.access.id, backupStart(stored))) });
    case 'csv':
      return ok({ title, body: exportCsv(whole, sections) });
    case 'trf':
      return ok({ title, body: formatTrf(exportTrf(whole, sections[0].id)) });
    case 'pgn': {
      const boards = whole.pairings.filter(({ section }) => sections.some(({ id }) => id === section));
      // For a game that has no day of its own.
      const date = { Date: whole.settings.date.replaceAll('-', '.') };
      const games = boards
        .sort((one, other) => one.round - other.round || one.board - other.board)
        .flatMap((pairing): (GameToExport | string)[] => {
          const relayed = relayedBoardPgn(whole, stored.relayed, pairing, Infinity);
          if (relayed) return [relayed];
          return pairing.game ? [{ id: pairing.game.id, tags: { ...date, ...provisionalTags(pairing) } }] : [];
        });
      return ok({ title, body: await streamOf(pgnFile(env, stored.current.access.id, games)) });
    }
  }
}

/** A relayed game is given as its text. */
async function* pgnFile(
  env: Env,
  tournamentId: string,
  wanted: readonly (GameToExport | string)[],
): AsyncGenerator<string> {
  let gap = '';
  for await (const games of inBatches(env, tournamentId, wanted, async (batch, some) => batch.pgns(some))) {
    if (games.length === 0) continue;
    yield gap + games.map((pgn) => `${pgn.trimEnd()}\n`).join('\n');
    gap = '\n';
  }
}

/** Every section in turn, each ranked from 1. */
export function standingsTable(seen: TournamentView, sectionId?: number): Reply<object> {
  const sections = seen.sections.filter(({ id }) => (sectionId ?? id) === id);
  if (sections.length === 0) return refuse('unknown-section');
  const players = sections.flatMap(({ id: section }) => {
    const { rows, provisional } = stagedStandingsOf(seen, section);
    return rows.map(({ id, rank, points, values }) => {
      const row = { id, rank, PTS: points, ...values, name: byId(seen.players, id)?.name, section };
      return provisional.has(id) ? { ...row, provisionalRounds: provisional.get(id) } : row;
    });
  });
  const teams = sections.filter(teamPlayOf).flatMap((section) =>
    teamStandingsOf(seen, section).rows.map(({ id, rank, points, matchPoints, gamePoints, values }) => {
      const scores = { PTS: points, MPTS: matchPoints, GPTS: gamePoints, ...values };
      return { id, rank, ...scores, name: byId(seen.teams, id)?.name, section: section.id };
    }),
  );
  return ok({ players, ...(sections.some(teamPlayOf) && { isTeams: true, teams }), isFinal: seen.settings.isFinished });
}
