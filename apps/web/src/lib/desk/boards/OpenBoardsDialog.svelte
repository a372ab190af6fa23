<!-- @component Names the boards that stand in the way of a pairing or of the finish, and goes on once none is left. -->
<script lang="ts">
  import Dialog from '#lib/ui/Dialog.svelte';
  import { formatList } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { sectionName } from '#lib/i18n/sections.ts';
  import { byId, formatOf, whyNotPostponed } from '@pawnhall/tournament/tournament';
  import { untrack } from 'svelte';
  import { useDesk } from '../desk.svelte.ts';
  import { useDrafting } from '../draft/drafting.svelte.ts';
  import ConflictNotice from './ConflictNotice.svelte';
  import ResultButtons from './ResultButtons.svelte';

  const MOST_SHOWN = 12;

  let { before }: { before: 'pairing' | 'finishing' } = $props();

  const desk = useDesk();
  const drafting = useDrafting();
  const { open, blocking, toPair } = $derived(desk.progress);
  const inTheWay = $derived(
    before === 'finishing' ? open : blocking.filter(({ section }) => toPair.some(({ id }) => id === section)),
  );
  const ready = $derived(toPair.filter(({ id }) => !inTheWay.some(({ section }) => section === id)));
  const undecided = $derived(inTheWay.filter(({ conflict }) => !conflict));
  const unplayed = $derived(undecided.filter((pairing) => whyNotPostponed(desk.view, pairing) === null));
  // In a fixed table the next round does not depend on these results, so none need be made up.
  const isForLater = $derived(
    desk.settings.isSeason || unplayed.every(({ section }) => formatOf(byId(desk.sections, section)!).fixtures),
  );
  const mayPostpone = $derived(unplayed.length > 0 && isForLater);

  function goOn(sections?: readonly number[]): void {
    void (before === 'finishing' ? desk.finish() : drafting.start(sections));
    desk.close();
  }

  function drawForNow(): void {
    for (const { id, attempt } of undecided) {
      void desk.send({ type: 'set-result', pairing: id, attempt, result: '1/2-1/2', isProvisional: true });
    }
  }

  function postpone(): void {
    const done = t('desk-boards.postpone.done', { count: unplayed.length });
    void desk.send({ type: 'postpone', pairings: unplayed.map(({ id }) => id) }, { done });
  }

  $effect(() => {
    if (inTheWay.length === 0) untrack(goOn);
  });
</script>

<Dialog title={t('desk-boards.openBoards.title', { count: inTheWay.length })} onclose={desk.close}>
  <p>{t(`desk-boards.openBoards.${before === 'finishing' ? 'finish' : mayPostpone ? 'postpone' : 'pair'}Hint`)}</p>
  {#each inTheWay.slice(0, MOST_SHOWN) as pairing (pairing.id)}
    {#if pairing.conflict}
      <ConflictNotice {pairing} />
    {:else}
      <div class="stack board">
        <ResultButtons
          {pairing}
          label={t('desk-boards.openBoards.whoWon', { round: pairing.round, board: pairing.board })}
          onchoose={(result) => desk.setResult(pairing, result)}
        />
        {#if before === 'finishing'}
          <button class="button" onclick={() => desk.setResult(pairing, 'void')}>
            {t('desk-boards.openBoards.leaveOut', { board: pairing.board })}
          </button>
        {/if}
      </div>
    {/if}
  {/each}
  {#if inTheWay.length > MOST_SHOWN}<p class="muted">
      {t('desk-boards.openBoards.more', { count: inTheWay.length - MOST_SHOWN })}
    </p>{/if}
  {#if before === 'pairing'}
    {#if ready.length > 0}
      <button class="button" onclick={() => goOn(ready.map(({ id }) => id))}>
        {t('desk-boards.openBoards.pairOnly', { sections: formatList(ready.map(sectionName)) })}
      </button>
    {/if}
    {#if mayPostpone}<button class="button primary" onclick={postpone}>
        {t('desk-boards.postpone.all', { count: unplayed.length })}
      </button>{/if}
    {#if undecided.length > 0}<button class={['button', { primary: !mayPostpone }]} onclick={drawForNow}>
        {t('desk-boards.openBoards.provisional')}
      </button>{/if}
  {/if}
</Dialog>

<style>
  .board {
    --gap: var(--space-2);
  }
</style>
