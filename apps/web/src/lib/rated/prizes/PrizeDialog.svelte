<!-- @component One list of prizes: its amounts, and who may win them. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { formatAmount, prizeListName } from '#lib/standings/prizes.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import NumberField from '#lib/ui/NumberField.svelte';
  import { DATE_LIMITS, TOURNAMENT_LIMITS, type PrizeList } from '@pawnhall/tournament/tournament';
  import { untrack } from 'svelte';
  import { formatAmounts, parseAmounts } from './amounts.ts';

  const LIMITS = {
    ratingFrom: 9999,
    ratingBelow: 9999,
    ageFrom: DATE_LIMITS.oldestAge,
    ageBelow: DATE_LIMITS.oldestAge,
  };

  type Props = { list: PrizeList; currency: string; onsave: (list: PrizeList) => void; onclose: () => void };

  let { list, currency, onsave, onclose }: Props = $props();

  let form = $state.raw(untrack(() => list));
  let typed = $state(untrack(() => formatAmounts(list.amounts)));
  const amounts = $derived(parseAmounts(typed));
  const problem = $derived.by(() => {
    if (!amounts?.length || amounts.length > TOURNAMENT_LIMITS.prizes) return t('arbiter.prizes.badAmounts');
    const isEmpty =
      (form.ratingFrom ?? 0) >= (form.ratingBelow ?? Infinity) || (form.ageFrom ?? 0) >= (form.ageBelow ?? Infinity);
    return isEmpty ? t('arbiter.prizes.nobodyFits') : null;
  });
  let wasTried = $state(false);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    wasTried = true;
    if (amounts && !problem) onsave({ ...form, amounts: amounts.toSorted((one, other) => other - one) });
  }
</script>

<Dialog title={prizeListName(form)} {onclose}>
  <form class="stack" onsubmit={save}>
    <label class="field">
      {t('arbiter.prizes.amounts')}
      <input placeholder={formatAmounts([30_000, 20_000, 10_000])} bind:value={typed} />
    </label>
    {#if amounts?.length}<p class="muted">{amounts.map((one) => formatAmount(one, currency)).join(' · ')}</p>{/if}
    <div class="grid">
      {#each Object.keys(LIMITS) as (keyof typeof LIMITS)[] as field (field)}
        <NumberField
          label={t(`arbiter.prizes.${field}`)}
          value={form[field]}
          min={1}
          max={LIMITS[field]}
          placeholder={t('arbiter.prizes.any')}
          onchange={(value) => (form = { ...form, [field]: value })}
        />
      {/each}
    </div>
    <label class="field">
      {t('person.sex')}
      <select bind:value={() => form.sex, (sex) => (form = { ...form, sex })}>
        <option value={null}>{t('arbiter.prizes.any')}</option>
        <option value="w">{t('prizes.women')}</option>
        <option value="m">{t('prizes.men')}</option>
      </select>
    </label>
    <p class="muted small">{t('arbiter.prizes.conditions')}</p>
    {#if wasTried && problem}<p class="note danger" role="alert">{problem}</p>{/if}
    <button class="button primary">{t('desk-players.dialog.save')}</button>
  </form>
</Dialog>

<style>
  .grid {
    --gap: var(--space-3);

    grid-template-columns: 1fr 1fr;
  }
</style>
