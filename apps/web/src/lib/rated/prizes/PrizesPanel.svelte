<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import { t } from '#lib/i18n/t.ts';
  import Awards from '#lib/standings/Awards.svelte';
  import { awardsIn, formatAmount, prizeListName } from '#lib/standings/prizes.ts';
  import { tournamentHref } from '#lib/tournament/links.ts';
  import X from '@lucide/svelte/icons/x';
  import { PRIZE_SHARINGS, TOURNAMENT_LIMITS } from '@pawnhall/tournament/tournament';
  import type { PrizeList, Section, Settings } from '@pawnhall/tournament/tournament';
  import PrizeDialog from './PrizeDialog.svelte';

  const FOR_ANYBODY: PrizeList = {
    ratingFrom: null,
    ratingBelow: null,
    ageFrom: null,
    ageBelow: null,
    sex: null,
    amounts: [],
  };

  const desk = useDesk();
  const { currency, prizeSharing, isFinished } = $derived(desk.settings);
  const awards = $derived(awardsIn(desk.view));
  /** The section as it was when the dialog opened, so that another desk's change is not overwritten unseen. */
  let editing = $state.raw<{ section: Section; index: number; basedOn: number } | null>(null);

  function configure(settings: Partial<Settings>): void {
    void desk.send({ type: 'configure', settings }, { done: t('desk-setup.saved') });
  }

  function store({ id }: Section, prizes: readonly PrizeList[], basedOn?: number): Promise<boolean> {
    return desk.send(
      { type: 'edit-section', section: id, setup: { prizes } },
      { done: t('desk-setup.saved'), basedOn },
    );
  }

  async function save(list: PrizeList): Promise<void> {
    const { section, index, basedOn } = editing!;
    const sent = store(section, section.prizes.toSpliced(index, 1, list), basedOn);
    if (desk.isOffline || (await sent)) editing = null;
  }

  function edit(section: Section, index: number): void {
    editing = { section, index, basedOn: desk.view.version };
  }
</script>

<section class="card stack">
  <div class="pair">
    <label class="field">
      {t('arbiter.prizes.sharing')}
      <select bind:value={() => prizeSharing, (chosen) => configure({ prizeSharing: chosen })}>
        {#each PRIZE_SHARINGS as value (value)}<option {value}>{t(`arbiter.prizes.sharings.${value}`)}</option>{/each}
      </select>
    </label>
    <label class="field">
      {t('arbiter.prizes.currency')}
      <input
        maxlength="8"
        value={currency}
        onchange={({ currentTarget }) => configure({ currency: currentTarget.value })}
      />
    </label>
  </div>
  <p class="muted">{t(`prizes.sharing.${prizeSharing}`)}</p>
  {#if awards.length > 0}
    {#if !isFinished}<p class="note warning">{t('prizes.forNow')}</p>{/if}
    <a class="button primary" href={tournamentHref(desk.id, null, '/print?sheet=prizes')}>{t('sheets.print.prizes')}</a>
  {/if}
</section>

{#each desk.sections as section (section.id)}
  {const label = $derived(desk.sectionLabel(section.id) ?? t('prizes.title'))}
  <section class="card stack" aria-label={label}>
    <h3>{label}</h3>
    {#each section.prizes as list, index (index)}
      {const name = $derived(prizeListName(list))}
      <div class="list">
        <button class="button" onclick={() => edit(section, index)}>
          {name} <small class="muted">{list.amounts.map((one) => formatAmount(one, currency)).join(' · ')}</small>
        </button>
        <button
          class="button quiet icon"
          aria-label={t('arbiter.prizes.remove', { name })}
          onclick={() => store(section, section.prizes.toSpliced(index, 1))}
        >
          <X />
        </button>
      </div>
    {/each}
    {#if section.prizes.length < TOURNAMENT_LIMITS.prizeLists}
      <button class="button" onclick={() => edit(section, section.prizes.length)}>{t('arbiter.prizes.add')}</button>
    {/if}
    <Awards view={desk.view} section={section.id} {awards} />
  </section>
{/each}

{#if editing}
  <PrizeDialog
    list={editing.section.prizes[editing.index] ?? FOR_ANYBODY}
    {currency}
    onsave={save}
    onclose={() => (editing = null)}
  />
{/if}

<style>
  .list {
    display: flex;
    gap: var(--space-1);
  }

  .list :first-child:is(button) {
    flex: 1;
    flex-wrap: wrap;
    justify-content: space-between;
    text-align: start;
  }
</style>
