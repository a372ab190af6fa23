import { expect, test } from 'vitest';
import { BLANK, describeRecording, filledRules, usualRules } from './house-rules.ts';

test('one of the children’s rules has a blank to fill in', () => {
  const rules = usualRules({ isForAdults: false });
  expect(rules.filter((rule) => !filledRules(rules).includes(rule))).toEqual([`Call your teacher ${BLANK}.`]);
});

test('the adults’ rules have no blank and no teacher', () => {
  expect(usualRules({ isForAdults: true }).join()).not.toMatch(/_|teacher/);
});

test.each([
  [
    { fromAge: 10, penaltyMs: 720_000, givesTimeToOpponent: false },
    'Players aged 10 and over must write down their moves. If they do not, the teacher may take 12 minutes off their clock.',
  ],
  [
    { fromAge: 0, penaltyMs: 60_000, givesTimeToOpponent: true },
    'All players must write down their moves. If they do not, their opponent gets 1 minute more.',
  ],
])('states the recording rule %j', (rule, text) => {
  expect(describeRecording({ ...rule, aid: 'hide-moves' }, { isForAdults: false })).toBe(text);
});
