import { t } from '#lib/i18n/t.ts';
import type { ApiError } from '@pawnhall/protocol';

/** Few games meet a refusal, so the game page fetches their wording only when the server has just given one. */
export async function explainRefusal(error: ApiError): Promise<string> {
  const wording = error.code === 'unreachable' ? null : await import('./refusals.ts').catch(() => null);
  return wording?.gameRefusalText(error) ?? t('play.unreachable');
}
