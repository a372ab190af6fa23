import { t } from '#lib/i18n/t.ts';
import type { RecordingRule } from '@pawnhall/tournament/tournament';

/** It is stored in a club's rules until the teacher fills it in, so it is the same in every language. */
export const BLANK = '________';

const CHILDRENS_RULES = [
  'teacher',
  'effort',
  'kindness',
  'handshake',
  'talk',
  'punctuality',
  'recording',
  'tidiness',
  'dress',
] as const;

const ADULTS_RULES = ['laws', 'quiet', 'phones', 'advice', 'punctuality', 'disputes', 'results'] as const;

type Audience = { readonly isForAdults: boolean };

/** Nobody is shown a rule whose blank has not been filled in. */
export function filledRules(rules: readonly string[]): string[] {
  return rules.filter((rule) => !rule.includes(BLANK));
}

/** The rules that a club can start from. */
export function usualRules({ isForAdults }: Audience): string[] {
  if (isForAdults) return ADULTS_RULES.map((rule) => t(`club-rules.adults.${rule}`));
  return CHILDRENS_RULES.map((rule) => t(`club-rules.children.${rule}`, { blank: BLANK }));
}

export function describeRecording(
  { fromAge, penaltyMs, givesTimeToOpponent }: RecordingRule,
  audience: Audience,
): string {
  const minutes = penaltyMs / 60_000;
  return [
    fromAge > 0 ? t('club-rules.recording.fromAge', { age: fromAge }) : t('club-rules.recording.everybody'),
    t(givesTimeToOpponent ? 'club-rules.recording.timeGiven' : 'club-rules.recording.timeTaken', {
      minutes,
      ...audience,
    }),
  ].join(' ');
}
