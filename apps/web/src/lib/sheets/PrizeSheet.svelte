<!-- @component The prize list, with a space for each winner to sign. -->
<script lang="ts">
  import { sectionName } from '#lib/i18n/sections.ts';
  import { t } from '#lib/i18n/t.ts';
  import { awardGroups, awardsIn, formatAmount } from '#lib/standings/prizes.ts';
  import { titledNameOf } from '#lib/tournament/names.ts';
  import type { Section, TournamentView } from '@pawnhall/tournament/tournament';
  import Paper from './Paper.svelte';

  let { view, sections }: { view: TournamentView; sections: readonly Section[] } = $props();

  const { name, organizer, date, currency, prizeSharing, isFinished } = $derived(view.settings);
  const awards = $derived(awardsIn(view).filter(({ section }) => sections.some(({ id }) => id === section)));
  const total = $derived(awards.reduce((sum, { amount }) => sum + amount, 0));
</script>

<Paper
  title={t('prizes.title')}
  subtitle={isFinished ? undefined : t('prizes.forNow')}
  legend={t(`prizes.sharing.${prizeSharing}`)}
  {name}
  {organizer}
  {date}
>
  {#each sections as section (section.id)}
    {const groups = $derived(awardGroups(section, awards))}
    {#if groups.length > 0}
      {#if view.sections.length > 1}<h3>{sectionName(section)}</h3>{/if}
      <table>
        <thead>
          <tr>
            <th scope="col" class="list">{t('prizes.prize')}</th>
            <th scope="col" class="tight">{t('prizes.place')}</th>
            <th scope="col">{t('prizes.winner')}</th>
            <th scope="col" class="tight">{t('sheets.amount')}</th>
            <th scope="col" class="signature">{t('prizes.signature')}</th>
          </tr>
        </thead>
        <tbody>
          {#each groups as group, index (index)}
            {#each group.awards as { player, place, amount } (player)}
              <tr>
                <td>{group.name}</td>
                <td class="tight">{place}</td>
                <th scope="row">{titledNameOf(view, player)}</th>
                <td class="tight strong number">{formatAmount(amount, currency)}</td>
                <td></td>
              </tr>
            {/each}
          {/each}
        </tbody>
      </table>
    {/if}
  {/each}
  <p class="strong total">
    {awards.length > 0 ? t('prizes.total', { amount: formatAmount(total, currency) }) : t('prizes.none')}
  </p>
</Paper>

<style>
  table {
    --row-height: 8.5mm;
  }

  .list {
    width: 42mm;
  }

  .signature {
    width: 45mm;
  }

  .total {
    margin-top: 4mm;
  }
</style>
