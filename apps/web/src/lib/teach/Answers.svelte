<!-- @component Who has answered. What each played shows only when asked for, since this screen may be on the projector. -->
<script lang="ts">
  import { moveText } from '#lib/classroom/shown.ts';
  import Tally from '#lib/classroom/Tally.svelte';
  import { useClub } from '#lib/club/session.svelte.ts';
  import { compareText } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import Check from '@lucide/svelte/icons/check';

  let { onreveal }: { onreveal: () => void } = $props();

  const club = useClub();
  const { stage, shown, tally } = $derived(club.teacher);
  const names = $derived(new Map(club.view.members.map(({ id, name }) => [id, name])));
  const pupils = $derived(
    club.teacher.pupils
      .map(({ member, move }) => ({ name: names.get(member ?? 0) ?? t('teach.answers.noName'), move }))
      .sort((one, other) => Number(!!one.move) - Number(!!other.move) || compareText(one.name, other.name)),
  );
  const answered = $derived(pupils.filter(({ move }) => move));
</script>

{#if stage === 'ask'}
  <div class="row spread">
    <strong role="status">{t('teach.answers.count', { answered: answered.length, all: pupils.length })}</strong>
    <button class="button primary" onclick={onreveal}>{t('teach.answers.reveal')}</button>
  </div>
  <ul class="row" aria-label={t('teach.answers.who')}>
    {#each pupils as { name, move }, index (index)}
      <li class={['badge', { good: move }]}>
        {#if move}<span role="img" aria-label={t('teach.answers.has')}><Check size="1em" /></span>{/if}{name}
      </li>
    {/each}
  </ul>
{:else}
  <div class="tally"><Tally fen={shown!.fen} {tally} /></div>
  {#if answered.length > 0}
    <details>
      <summary>{t('teach.answers.whoWhat')}</summary>
      <ul class="row">
        {#each answered as { name, move }, index (index)}
          <li class="badge">{t('teach.answers.played', { name, move: moveText(shown!.fen, move!) })}</li>
        {/each}
      </ul>
    </details>
  {/if}
{/if}

<style>
  strong,
  details,
  .tally {
    padding-inline: var(--space-1);
  }

  ul {
    --gap: var(--space-1);
  }

  .badge {
    white-space: normal;
  }
</style>
