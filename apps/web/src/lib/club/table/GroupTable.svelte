<script lang="ts">
  import { formatDay } from '#lib/i18n/format.ts';
  import { formatPoints } from '#lib/i18n/results.ts';
  import { t } from '#lib/i18n/t.ts';
  import ScrollRegion from '#lib/ui/ScrollRegion.svelte';
  import type { PublicPage, TermRow, TermTable } from '@pawnhall/tournament/club';
  import { formatRating } from '../format-rating.ts';

  type Props = {
    /** A visitor's rows do not say which member they are, or when they came. */
    group: {
      readonly name: string;
      readonly rows: readonly (PublicPage['groups'][number]['rows'][number] & Partial<TermRow>)[];
    };
    /** Each gets a column, which makes the table the attendance register too. */
    meetings?: TermTable['meetings'];
    memberHref?: (member: number) => string;
  };

  let { group, meetings = [], memberHref }: Props = $props();
</script>

<section class={['card stack', { register: meetings.length > 0 }]}>
  <h3>{group.name}</h3>
  <ScrollRegion label={group.name}>
    <table>
      <thead>
        <tr>
          <th scope="col" class="number rank"><span class="visually-hidden">{t('club-table.columns.rank')}</span></th>
          <th scope="col">{t('club-table.columns.name')}</th>
          <th scope="col" class="number">{t('club-table.columns.points')}</th>
          <th scope="col" class="number">{t('club-table.columns.games')}</th>
          {#if memberHref}<th scope="col" class="number">{t('club-table.columns.attended')}</th>{/if}
          <th scope="col" class="number extra">{t('club-table.columns.record')}</th>
          <th scope="col" class="number extra">{t('club-table.columns.rating')}</th>
          {#each meetings as { id, date } (id)}<th scope="col" class="day">
              {formatDay(date, { day: 'numeric', month: 'short' })}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each group.rows as row, index (row.member ?? index)}
          <tr>
            <td class="number rank muted">{row.rank}</td>
            <th scope="row">
              {#if row.isErased}{t('names.removed')}{:else if memberHref}<a href={memberHref(row.member!)}>
                  {row.name}
                </a>{:else}{row.name}{/if}
            </th>
            <td class="number"><strong>{formatPoints(row.points)}</strong></td>
            <td class="number">{row.games}</td>
            {#if memberHref}<td class="number">{row.attended}</td>{/if}
            <td class="number extra">{row.wins}–{row.draws}–{row.losses}</td>
            <td class="number extra">{formatRating(row.rating)}</td>
            {#each meetings as { id }, column (id)}
              {const points = $derived(row.byMeeting?.[column] ?? null)}
              <td class={['day', { 'muted small': points === null }]}>
                {points === null ? t('club-table.away') : formatPoints(points)}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </ScrollRegion>
</section>

<style>
  section {
    --gap: var(--space-1);
  }

  tbody th {
    font-weight: 500;
  }

  a {
    text-decoration: none;
  }

  /* So that the columns of one group line up with those of the next. */
  section:not(.register) .number:not(.rank) {
    width: 13%;
  }

  .rank {
    width: 2.2em;
    padding-inline-start: 0;
  }

  .number {
    white-space: nowrap;
  }

  .day {
    padding-inline: var(--space-1);
    text-align: center;
    white-space: nowrap;
  }

  .register tbody th {
    white-space: nowrap;
  }

  .register .extra {
    display: none;
  }

  @media screen and (width < 40rem) {
    th,
    td {
      padding-inline: var(--space-1);
    }

    thead th {
      font-size: 0.75em;
    }

    .extra {
      display: none;
    }
  }

  @media print {
    .register table {
      font-size: 9pt;
    }

    .day {
      white-space: normal;
    }
  }
</style>
