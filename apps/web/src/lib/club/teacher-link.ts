import { t } from '#lib/i18n/t.ts';
import { saveLinkFile } from '#lib/saved-link/file.ts';
import type { ClubSettings } from '@pawnhall/tournament/club';
import { clubHref, type ClubAccess } from './api.ts';

export function saveTeacherLink(
  { id, secret }: ClubAccess,
  { name, isForAdults }: Pick<ClubSettings, 'name' | 'isForAdults'>,
): void {
  const values = { club: name, isForAdults };
  saveLinkFile({
    name: t('club.teacherLink.fileName', values),
    title: t('club.teacherLink.fileTitle', values),
    path: clubHref(id, '', secret),
    warning: t('club.teacherLink.warning', values),
  });
}
