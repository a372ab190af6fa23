<!-- @component Looks a player up in the open list, and enters them with all that it says. -->
<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import { t } from '#lib/i18n/t.ts';
  import { entryFromList, type ListedPlayer } from '@pawnhall/tournament/rating-list';
  import { chosenRatingOf, describeListed } from './describe.ts';
  import { openList } from './open-list.svelte.ts';

  const desk = useDesk();
  let typed = $state('');
  let found = $state.raw<readonly ListedPlayer[] | null>(null);
  let chosenSection = $state<number>();
  const section = $derived((desk.sections.find(({ id }) => id === chosenSection) ?? desk.sections[0]!).id);

  $effect(() => {
    let isWanted = true;
    if (typed.trim().length < 2) found = null;
    else void openList.ask('search', typed).then((players) => isWanted && (found = players));
    return () => (isWanted = false);
  });

  function isEntered({ fideId, name }: ListedPlayer): boolean {
    return desk.players.some(({ details }) => (fideId ? details?.fideId === fideId : details?.name === name));
  }

  function enter(listed: ListedPlayer): void {
    const entry = { ...entryFromList(listed, chosenRatingOf(listed)), section };
    void desk.send(
      { type: 'add-players', entries: [entry] },
      { done: t('desk-players.added', { count: 1, name: entry.name }) },
    );
  }
</script>

<div class="pair">
  <label class="field">{t('rating-list.search')}<input type="search" autocomplete="off" bind:value={typed} /></label>
  {#if desk.sections.length > 1}
    <label class="field">
      {t('rating-list.section')}
      <select bind:value={() => section, (id) => (chosenSection = id)}>
        {#each desk.sections as { id } (id)}<option value={id}>{desk.sectionLabel(id)}</option>{/each}
      </select>
    </label>
  {/if}
</div>
{#if found?.length === 0}<p class="muted" role="status">{t('rating-list.nobody')}</p>{/if}
{#each found ?? [] as listed, index (index)}
  <div class="row spread">
    <p><b>{listed.name}</b><br /><small class="muted">{describeListed(listed)}</small></p>
    {#if isEntered(listed)}
      <span class="badge good">{t('rating-list.entered')}</span>
    {:else}
      <button
        class="button"
        aria-label={t('rating-list.enterOne', { name: listed.name })}
        onclick={() => enter(listed)}
      >
        {t('rating-list.enter')}
      </button>
    {/if}
  </div>
{/each}

<style>
  .spread p {
    flex: 1;
  }
</style>
