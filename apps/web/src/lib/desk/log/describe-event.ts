import { formatList } from '#lib/i18n/format.ts';
import { resultText } from '#lib/i18n/results.ts';
import { t } from '#lib/i18n/t.ts';
import type { BoardRef, BoardResult, TournamentEvent } from '@pawnhall/tournament/tournament';

/** A section has no name to show if it is the only one, or has been removed. */
type Names = { player(id: number): string; section(id: number): string | undefined; team(id: number): string };

type EventWith<Fields> = Extract<TournamentEvent, Fields>;

export function describeBoard({ round, board, white, black }: BoardRef, names: Names): string {
  return t('desk-log.board', { round, board, white: names.player(white), black: names.player(black) });
}

/** One line of the log. */
export function describeEvent(event: TournamentEvent, names: Names): string {
  if ('withdrawn' in event && event.withdrawn !== undefined) {
    return t('desk-log.result.withLeaver', {
      result: describeBoardEvent(event, names),
      name: names.player(event.withdrawn),
    });
  }
  if ('board' in event) return describeBoardEvent(event, names);
  switch (event.kind) {
    case 'created':
    case 'imported':
    case 'restored':
    case 'announced':
    case 'finished':
    case 'tournament-reopened':
    case 'section-removed':
    case 'player-erased':
    case 'team-removed':
    case 'match-decided':
    case 'signed-up':
      return t(`desk-log.event.${event.kind}`);
    case 'sign-ups-declined':
    case 'sign-ups-erased':
      return t(`desk-log.event.${event.kind}`, { count: event.count });
    case 'link-replaced':
      return t(`desk-log.link.${event.link}`);
    case 'configured': {
      const settings = formatList(event.settings.map((setting) => t(`desk-log.setting.${setting}`)));
      return t('desk-log.event.configured', { settings });
    }
    case 'section-added':
    case 'section-edited':
    case 'playoff-entered': {
      const section = names.section(event.section);
      return section ? t(`desk-log.inSection.${event.kind}`, { section }) : t(`desk-log.event.${event.kind}`);
    }
    case 'players-added':
    case 'players-edited':
    case 'devices-removed':
      return t(`desk-log.event.${event.kind}`, listOf(event.players, names));
    case 'attendance-set':
      return t(`desk-log.attendance.${event.attendance}`, listOf(event.players, names));
    case 'bye-set':
      return t(`desk-log.bye.${event.bye ?? 'none'}`, { name: names.player(event.player), round: event.round });
    case 'player-edited':
    case 'name-claimed':
    case 'name-released':
    case 'name-freed':
    case 'seat-moved':
    case 'table-extended':
      return t(`desk-log.event.${event.kind}`, { name: names.player(event.player) });
    case 'published':
    case 'unpaired':
      return describeRounds(event, names);
    case 'clocks-started':
    case 'paused':
    case 'resumed':
    case 'relayed':
      return t(`desk-log.event.${event.kind}`, { count: event.pairings.length });
    case 'team-added':
    case 'team-edited':
    case 'lineup-set':
    case 'match-forfeited':
      return t(`desk-log.event.${event.kind}`, { team: names.team(event.team) });
    case 'postponed':
      return t(event.isPostponed ? 'desk-boards.postpone.done' : 'desk-boards.postpone.undone', {
        count: event.pairings.length,
      });
    case 'undone':
      return t('desk-log.event.undone', { version: event.version });
  }
}

function describeBoardEvent(event: EventWith<{ board: BoardRef }>, names: Names): string {
  const players = { white: names.player(event.board.white), black: names.player(event.board.black) };
  const textOf = (result: BoardResult): string => resultText(result, players.white, players.black);
  switch (event.kind) {
    case 'result-set':
      return describeResult(event, textOf);
    case 'result-reported':
      return textOf(event.result);
    case 'result-disputed':
      return t('desk-log.event.result-disputed', { result: textOf(event.result) });
    case 'game-status':
      return t(`desk-log.gameStatus.${event.status}`);
    case 'colors-corrected':
      return t('desk-log.event.colors-corrected', { name: players.white });
    case 'paired-late':
    case 'replayed':
    case 'sat-down':
    case 'game-reopened':
    case 'moved-to-wood':
    case 'links-made':
      return t(`desk-log.event.${event.kind}`);
    case 'clock-changed':
    case 'penalized': {
      const { unit, count } = durationOf(event.ms);
      const values = { count, name: players[event.color] };
      if (event.kind === 'penalized') return t(`desk-log.penalty.${unit}`, values);
      return t(event.ms < 0 ? `desk-log.timeTaken.${unit}` : `desk-log.timeGiven.${unit}`, values);
    }
    case 'taken-back':
      return t('desk-log.event.taken-back', { count: event.plies });
  }
}

function describeResult(event: EventWith<{ kind: 'result-set' }>, textOf: (result: BoardResult) => string): string {
  const was = event.was && event.was !== event.result ? textOf(event.was) : null;
  if (!event.result) return was ? t('desk-log.result.clearedFrom', { was }) : t('desk-log.result.cleared');
  const result = textOf(event.result);
  if (!was) return event.isProvisional ? t('desk-log.result.provisional', { result }) : result;
  return t(event.isProvisional ? 'desk-log.result.changedProvisionally' : 'desk-log.result.changed', { result, was });
}

/** Sections that are published together need not be in the same round, so each round has its own sentence. */
function describeRounds({ kind, rounds }: EventWith<{ rounds: unknown }>, names: Names): string {
  const sentences = [...new Set(rounds.map(({ round }) => round))].map((round) => {
    const sections = rounds.filter((one) => one.round === round).flatMap(({ section }) => names.section(section) ?? []);
    if (sections.length === 0) return t(`desk-log.event.${kind}`, { round });
    return t(`desk-log.inSection.${kind}`, { round, sections: formatList(sections) });
  });
  return sentences.join(' · ');
}

function listOf(players: readonly number[], names: Names): { names: string; count: number } {
  return { names: formatList(players.map(names.player)), count: players.length };
}

function durationOf(ms: number): { unit: 'minutes' | 'seconds'; count: number } {
  const seconds = Math.round(Math.abs(ms) / 1000);
  return seconds % 60 === 0 ? { unit: 'minutes', count: seconds / 60 } : { unit: 'seconds', count: seconds };
}
