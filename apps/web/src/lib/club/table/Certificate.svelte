<!-- @component One landscape page. It is drawn in lines alone, since printers leave backgrounds out. -->
<script lang="ts">
  import { pointsText } from '#lib/i18n/results.ts';
  import { t } from '#lib/i18n/t.ts';
  import Pawn from '@lucide/svelte/icons/chess-pawn';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Award } from '@pawnhall/tournament/club';
  import { isForAdults } from '../adults.ts';

  const LONG_NAME = 26;

  let { club, term, award }: { club: string; term: string; award: Award } = $props();

  const { group, row, place, isShared } = $derived(award);
  const Emblem = $derived(place ? Trophy : Pawn);
  const honour = $derived(
    place
      ? t(isShared ? 'club-table.certificates.sharedPlace' : 'club-table.certificates.place', { place })
      : t('club-table.certificates.takingPart'),
  );
  const achievements = $derived([
    row.points > 0 && pointsText(row.points),
    row.games > 0 && t('club-table.certificates.games', { count: row.games }),
    t('club-table.certificates.meetings', { count: row.attended }),
  ]);
</script>

<article>
  <div class="frame">
    <p class="club">{club}</p>
    <Emblem size="3.6em" strokeWidth={1.3} />
    <div>
      <p class="heading">{t('club-table.certificates.heading')}</p>
      <p>{t('club-table.certificates.awardedTo')}</p>
    </div>
    <h3 class={{ long: row.name.length > LONG_NAME }}>{row.name}</h3>
    <div>
      <p class="honour">{honour}</p>
      <p>{group.name} · {term}</p>
      <p>{achievements.filter(Boolean).join(' · ')}</p>
    </div>
    <div class="signatures">
      <p>{t('club-table.certificates.teacher', { isForAdults: isForAdults() })}</p>
      <p>{t('club-table.certificates.date')}</p>
    </div>
  </div>
</article>

<style>
  /* Ink on paper, whatever the screen's colours. */
  article {
    --flourish: #1b6a63;

    container-type: inline-size;
    background: #fff;
    color: #22302f;
    box-shadow: var(--shadow);

    @media print {
      page: certificate;
      width: 248mm;
      margin: auto;
      break-inside: avoid;
    }
  }

  @page certificate {
    size: landscape;
  }

  .frame {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    height: 73cqw;
    padding: 4cqw 6cqw 3.5cqw;
    border: 0.7cqw solid var(--flourish);
    outline: 0.2cqw solid #c9962f;
    outline-offset: -1.7cqw;
    font-size: 2.1cqw;
    text-align: center;

    & :global(svg) {
      color: var(--flourish);
    }
  }

  .club {
    font-weight: 800;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }

  .heading {
    color: var(--flourish);
    font-size: 2.7em;
    font-weight: 900;
    line-height: 1.1;
  }

  h3 {
    max-width: 100%;
    font-size: 2.9em;

    &.long {
      font-size: 1.8em;
    }
  }

  .honour {
    color: var(--flourish);
    font-size: 1.6em;
    font-weight: 850;
  }

  .signatures {
    display: flex;
    gap: 12cqw;
    margin-top: 4cqw;
    font-size: 0.8em;

    & p {
      width: 28cqw;
      border-top: 1px solid;
    }
  }
</style>
