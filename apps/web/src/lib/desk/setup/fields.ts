import type { SectionSetup, Settings } from '@pawnhall/tournament/tournament';

/** The props of a group of settings, which serves both a new tournament and a running one. */
export type FieldsProps = { settings: Settings; onchange: (change: Partial<Settings>) => void };

export type SectionChoices = Omit<SectionSetup, 'initialColor' | 'dates' | 'prizes'>;

/** The same for the fields of one section. */
export type SectionProps = { section: SectionChoices; onchange: (change: Partial<SectionChoices>) => void };
