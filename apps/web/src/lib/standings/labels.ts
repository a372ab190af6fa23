import { sectionName } from '#lib/i18n/sections.ts';
import { t } from '#lib/i18n/t.ts';
import { byId, type TournamentView } from '@pawnhall/tournament/tournament';

/** A page may have the same table for each section, and a screen reader must tell them apart. */
export function labelIn({ sections }: TournamentView, section: number, label: string): string {
  return sections.length > 1
    ? t('standings.inSection', { label, section: sectionName(byId(sections, section)!) })
    : label;
}
