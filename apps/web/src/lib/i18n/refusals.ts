import { isForAdults } from '#lib/club/adults.ts';
import { gameRefusalText, type GamePageCode } from '#lib/play/refusals.ts';
import type { ApiError, BackupDamage, RefusalDetails } from '@pawnhall/protocol';
import { CLUB_LIMITS } from '@pawnhall/tournament/club';
import { TEACHING_LIMITS } from '@pawnhall/tournament/teaching';
import { TOURNAMENT_LIMITS } from '@pawnhall/tournament/tournament';
import { rosterErrorText, scoresheetErrorText, trfErrorText } from './file-errors.ts';
import { fenErrorText } from './notation-errors.ts';
import { t } from './t.ts';

const KB = 1024;
const MB = 1024 * KB;
const GB = 1024 * MB;

/** A refusal in the page's language. A code from a newer server gets a general sentence. */
export function refusalText(error: ApiError): string {
  switch (error.code) {
    case 'malformed':
      return malformedText(error.details);
    case 'too-large':
      return tooLargeText(error.details);
    case 'bad-position':
      return fenErrorText(error.details);
    case 'bad-trf':
      return trfErrorText(error.details);
    case 'bad-roster':
      return rosterErrorText(error.details);
    case 'bad-scoresheet':
      return scoresheetErrorText(error.details);
    case 'damaged-backup':
      return damagedBackupText(error.details);
    case 'no-clock':
    case 'nothing-to-take-back':
      return error.details?.subject === 'game' ? gameRefusalText(error) : t(`refusals.${error.code}`);
    case 'not-allowed':
    case 'secret-in-use':
    case 'board-is-online':
    case 'not-a-backup':
      if (error.details?.subject !== 'club') return t(`refusals.${error.code}`);
      return t(`refusals.club.${error.code}`, { isForAdults: isForAdults() });
    case 'no-such-round':
      return t(error.details?.subject === 'broadcast' ? 'refusals.broadcast.no-such-round' : 'refusals.no-such-round');
    case 'too-many-players':
    case 'too-many-sections':
    case 'too-many-rounds':
    case 'too-many-teams':
    case 'meeting-too-large':
      return t(`refusals.${error.code}`, TOURNAMENT_LIMITS);
    case 'too-many-members':
    case 'too-many-groups':
    case 'too-many-terms':
    case 'too-many-meetings':
    case 'too-many-assistants':
      return t(`refusals.${error.code}`, CLUB_LIMITS);
    case 'too-many-lessons':
    case 'too-much-homework':
      return t(`refusals.${error.code}`, TEACHING_LIMITS);
    default: {
      // A new code fails to compile here until one of the two catalogues has it.
      const id = `refusals.${error.code as Exclude<typeof error.code, GamePageCode>}` as const;
      const text = t(id);
      return text === id ? gameRefusalText(error) : text;
    }
  }
}

function malformedText(details: RefusalDetails['malformed']): string {
  if (details.problem === 'too-deep') return t('refusals.malformed.too-deep', details);
  if (!('path' in details)) return t(`refusals.malformed.${details.problem}`);
  if (details.path === '') return t('refusals.malformed.whole');
  return t(`refusals.field.${details.problem}`, { limit: 0, ...details });
}

function tooLargeText(details: RefusalDetails['too-large']): string {
  switch (details.what) {
    case 'change':
      return t('refusals.tooLarge.change');
    case 'games':
    case 'values':
    case 'objects':
    case 'list-items':
    case 'field-names':
      return t(`refusals.tooLarge.${details.what}`, details);
    case 'tournament': {
      const sizes = { size: sizeText(details.limitBytes), gameSize: sizeText(details.gameLimitBytes) };
      return t('refusals.tooLarge.tournament', sizes);
    }
    default:
      return t(`refusals.tooLarge.${details.what}`, { size: sizeText(details.limitBytes) });
  }
}

/** Every limit is a round number, some in thousands and some in 1,024s. */
function sizeText(bytes: number): string {
  if (bytes % GB === 0) return t('refusals.size.gigabytes', { size: bytes / GB });
  if (bytes < 1_000_000) return t('refusals.size.kilobytes', { size: bytes / KB });
  return t('refusals.size.megabytes', { size: bytes / (bytes % MB === 0 ? MB : 1_000_000) });
}

function damagedBackupText({ flaw, path, meeting }: BackupDamage): string {
  return [
    t('refusals.backup.damaged'),
    t(`refusals.flaw.${flaw}`),
    path && t('refusals.backup.path', { path }),
    meeting && t('refusals.backup.meeting', { meeting }),
  ]
    .filter(Boolean)
    .join(' ');
}
