import { withWesternDigits } from '@pawnhall/tournament/roster';

/**
 * Prizes as they are typed, in hundredths: `500, 300, 150.50`, `500; 300; 150,50` or `1,000 500`. `null` if one of them is
 * no sum of money. A comma or point before three digits groups thousands, and one before fewer is the decimal sign.
 */
export function parseAmounts(typed: string): number[] | null {
  const words = withWesternDigits(typed)
    .replaceAll('،', ' ')
    .replace(/\p{Sc}/gu, ' ')
    .split(/[,.]?(?:[\s;/]+|$)/)
    .filter(Boolean);
  // With no space to part them, `500,300,100` can only be three prizes.
  const parts =
    words.length === 1 && /^\d{2,}(,\d+)+$/.test(words[0]!) && !/,000/.test(words[0]!) ? words[0]!.split(',') : words;
  const amounts = parts.map((part) => {
    const [, whole, cents = ''] = /^(\d{1,3}(?:[,.'’]\d{3}){1,2}|\d{1,9})(?:[,.](\d\d?))?$/.exec(part) ?? [];
    return whole ? Number(whole.replace(/\D/g, '') + cents.padEnd(2, '0')) : 0;
  });
  return amounts.includes(0) ? null : amounts;
}

/** What `parseAmounts` reads back as the same. */
export function formatAmounts(amounts: readonly number[]): string {
  return amounts.map((amount) => (amount / 100).toFixed(amount % 100 === 0 ? 0 : 2)).join(', ');
}
