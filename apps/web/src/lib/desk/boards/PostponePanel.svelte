<!-- @component Puts a game off, and makes the two links with which it can be played from home. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { gameHref } from '#lib/play/online-host.ts';
  import DayField from '#lib/ui/DayField.svelte';
  import ShareLink from '#lib/ui/ShareLink.svelte';
  import { stored } from '#lib/ui/stored.ts';
  import { COLORS, type ByColor } from '@pawnhall/engine';
  import { newSecret } from '@pawnhall/protocol/client';
  import { isPostponed, type Pairing } from '@pawnhall/tournament/tournament';
  import { untrack } from 'svelte';
  import { useDesk } from '../desk.svelte.ts';
  import ReplaceLink from '../share/ReplaceLink.svelte';

  let { pairing }: { pairing: Pairing } = $props();

  const desk = useDesk();
  const id = untrack(() => pairing.id);
  // The server keeps only their hashes.
  const kept = stored<ByColor<string> | null>(`home-links.${desk.id}.${id}`, 1, null);
  let secrets = $state.raw(kept.read());
  let date = $derived(pairing.postponed?.date ?? null);

  function postpone(isPutOff: boolean): void {
    const done = t(isPutOff ? 'desk-boards.postpone.done' : 'desk-boards.postpone.undone', { count: 1 });
    void desk.send({ type: 'postpone', pairings: [id], date, isPostponed: isPutOff }, { done });
    desk.close();
  }

  async function makeLinks(): Promise<void> {
    const made = { white: newSecret(), black: newSecret() };
    // Before it is sent, since the new game makes this panel anew.
    const before = secrets;
    kept.write((secrets = made));
    if (!(await desk.send({ type: 'play-by-link', pairing: id, ...made }))) kept.write((secrets = before));
  }
</script>

<DayField label={t('desk-boards.postpone.date')} value={date} onchange={(day) => (date = day)} />
{#if !isPostponed(pairing)}
  <p class="muted">{t('desk-boards.postpone.hint')}</p>
  <button class="button primary" onclick={() => postpone(true)}>{t('desk-boards.postpone.button')}</button>
{:else}
  <div class="row">
    <button class="button" onclick={() => postpone(true)}>{t('desk-boards.postpone.saveDate')}</button>
    <button class="button" onclick={() => postpone(false)}>{t('desk-boards.postpone.takeBack')}</button>
  </div>
  <hr />
  <p class="muted">{t('desk-boards.postpone.linksHint')}</p>
  {#if pairing.game?.links}
    {#if secrets}
      {#each COLORS as color (color)}
        <ShareLink
          label={t('desk-boards.postpone.linkFor', { name: desk.nameOf(pairing[color]) })}
          href={gameHref(pairing.game.id, { seat: secrets[color] })}
        />
      {/each}
    {:else}
      <p class="note">{t('desk-share.assistant.madeElsewhere')}</p>
    {/if}
    <ReplaceLink onreplace={makeLinks} />
  {:else}
    <button class="button primary" onclick={makeLinks}>{t('desk-boards.postpone.makeLinks')}</button>
  {/if}
{/if}
