/** One line with single spaces, and none of the invisible characters that pasting brings along. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
}

/** Still far too long to be kept, but short enough that no pattern takes long over it. */
const LONGEST_CELL = 200;

export function tidyCell(text: string): string {
  // Every cell of a workbook may share one very long text.
  return tidy(text.slice(0, 5 * LONGEST_CELL)).slice(0, LONGEST_CELL);
}

/** Lower case without accents, for comparing what people type. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\u064b-\u065f]|\u0640|\u0670/g, '')
    .replace(/[‘’ʼ`]/g, "'")
    .toLowerCase();
}

/** Arabic and Persian keyboards type digits of their own. */
export function withWesternDigits(text: string): string {
  return text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** A group's or a family's name as it is compared: without regard to case or spacing. */
export function groupKey(text: string | null | undefined): string {
  return (text ?? '').normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Whether more than half of `values` pass. */
export function mostly<Value>(values: readonly Value[], passes: (value: Value) => boolean): boolean {
  return values.filter(passes).length * 2 > values.length;
}

/** The positions in `items` of each key. */
export function positionsByKey<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, number[]> {
  const positions = new Map<string, number[]>();
  items.forEach((item, index) => {
    const key = keyOf(item);
    if (!positions.has(key)) positions.set(key, []);
    positions.get(key)!.push(index);
  });
  return positions;
}
