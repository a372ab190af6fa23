import type { TournamentEvent } from '@pawnhall/tournament/tournament';
import * as v from 'valibot';
import { ColorSchema, schemaOf } from '../schemas.ts';
import * as field from './fields.ts';
import { Id, Ids, listOf } from './fields.ts';

type Shape<Kinds extends readonly string[], Entries extends v.ObjectEntries> = v.ObjectSchema<
  { kind: v.PicklistSchema<Kinds, undefined> } & Entries,
  undefined
>;

function event<const Kinds extends readonly string[], Entries extends v.ObjectEntries>(
  kinds: Kinds,
  entries: Entries,
): Shape<Kinds, Entries> {
  return v.object({ kind: v.picklist(kinds), ...entries });
}

const board = v.object(v.entriesFromList(['id', 'section', 'round', 'board', 'white', 'black'], Id));
const clock = { board, color: ColorSchema, ms: v.number() };
const withdrawn = v.optional(Id);
const MaybeResult = v.nullable(field.BoardResult);

export const TournamentEventSchema: v.GenericSchema<unknown, TournamentEvent> = schemaOf<TournamentEvent>()(
  v.variant('kind', [
    event(['created', 'imported', 'restored', 'announced', 'finished', 'tournament-reopened', 'signed-up'], {}),
    event(['sign-ups-declined', 'sign-ups-erased'], { count: Id }),
    event(['link-replaced'], {
      link: v.picklist(['director', 'assistant', 'watch', 'join', 'relay', 'sign-up', 'captain']),
    }),
    event(['configured'], { settings: listOf(v.keyof(field.SettingsSchema)) }),
    event(['section-added', 'section-edited', 'section-removed', 'playoff-entered'], { section: Id }),
    event(['players-added', 'players-edited', 'devices-removed'], { players: Ids }),
    event(['attendance-set'], { players: Ids, attendance: field.Attendance }),
    event(['bye-set'], { player: Id, round: field.RoundNumber, bye: v.nullable(field.Bye) }),
    event(
      ['player-edited', 'player-erased', 'name-claimed', 'name-released', 'name-freed', 'seat-moved', 'table-extended'],
      {
        player: Id,
      },
    ),
    event(['published', 'unpaired'], { rounds: listOf(v.object({ section: Id, round: field.RoundNumber })) }),
    event(['result-set'], { board, result: MaybeResult, was: MaybeResult, isProvisional: v.boolean(), withdrawn }),
    event(['result-disputed'], { board, result: field.BoardResult, withdrawn }),
    event(['result-reported'], { board, result: field.BoardResult }),
    event(['game-status'], { board, status: v.picklist(['waiting', 'playing', 'paused', 'over']) }),
    event(['paired-late', 'colors-corrected', 'replayed', 'sat-down', 'game-reopened', 'moved-to-wood', 'links-made'], {
      board,
    }),
    event(['clocks-started', 'paused', 'resumed', 'relayed'], { pairings: Ids }),
    event(['clock-changed'], { ...clock, reason: field.ClockReason }),
    event(['penalized'], { ...clock, isGivenToOpponent: v.boolean(), isWooden: v.boolean() }),
    event(['taken-back'], { board, plies: Id }),
    event(['team-added', 'team-edited', 'team-removed', 'lineup-set', 'match-forfeited'], { team: Id }),
    event(['match-decided'], { section: Id, round: field.RoundNumber }),
    event(['postponed'], { pairings: Ids, isPostponed: v.boolean() }),
    event(['undone'], { version: Id }),
  ]),
);
