import { createOnServer } from '#lib/backup/send.ts';
import { clubHref, readClub, tellRefusal } from '#lib/club/api.ts';
import { usualRules } from '#lib/club/rules/house-rules.ts';
import { isExpiredSample, isSample, noteSample } from '#lib/club/samples.ts';
import { variantName } from '#lib/i18n/board.ts';
import { t } from '#lib/i18n/t.ts';
import { rememberSecret, tournamentSecret } from '#lib/tournament/secrets.ts';
import { localDay } from '#lib/ui/local-day.ts';
import { forgetPlace, listPlaces, rememberPlace } from '#lib/ui/places.ts';
import { isTemporary, newSecret } from '@pawnhall/protocol/client';
import type { ClubSnapshot, NewSample } from '@pawnhall/protocol/club';

/** The address of this browser's sample club, which is made if there is none. A refusal is shown, and gives `null`. */
export async function sampleClubHref(): Promise<string | null> {
  const own = listPlaces().find(
    ({ kind, role, id }) => kind === 'club' && role === 'director' && isSample(id) && !isExpiredSample(id),
  );
  if (own) {
    const found = await readClub({ id: own.id, secret: tournamentSecret(own.id) ?? '' }, '');
    if (found.ok || isTemporary(found.error)) return own.href;
    forgetPlace(own);
  }
  return createSample();
}

async function createSample(): Promise<string | null> {
  const secret = newSecret();
  const body: NewSample = {
    name: t('sample.name'),
    term: t('sample.term'),
    groups: { chess: variantName('standard'), pawns: variantName('pawns') },
    houseRules: usualRules({ isForAdults: false }),
    date: localDay(),
  };
  const made = await createOnServer('sample', secret, new Blob([JSON.stringify(body)]));
  if (!made.ok) {
    tellRefusal(made.error);
    return null;
  }
  const { id } = made.value;
  const href = clubHref(id);
  rememberSecret(id, secret, 'director');
  // It is listed now, since its maker may have gone on to another page. The next tap then finds it.
  const read = await readClub<ClubSnapshot>({ id, secret }, '');
  if (read.ok && read.value.sample) {
    noteSample(id, read.value.sample.expiresMs);
    rememberPlace({ kind: 'club', role: 'director', id, name: body.name, href });
  }
  return href;
}
