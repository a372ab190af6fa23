<!-- @component The teacher's board on a tablet. A move on it is the child's answer, while the class is being asked. -->
<script lang="ts">
  import type { ClubDevice } from '#lib/club/device.svelte.ts';
  import { t } from '#lib/i18n/t.ts';
  import { arrowOf } from '#lib/learn/arrows.ts';
  import type { Uci } from '@pawnhall/engine';
  import type { PupilView } from '@pawnhall/tournament/teaching';
  import DiagramBoard from './DiagramBoard.svelte';
  import { arrowsOf, moveText, turnText } from './shown.ts';
  import Tally from './Tally.svelte';

  type Props = { device: ClubDevice; pupil: PupilView; shown: NonNullable<PupilView['shown']> };

  let { device, pupil, shown }: Props = $props();

  /** An answer that is on its way. */
  let sent = $state.raw<{ fen: string; move: Uci } | null>(null);

  const { stage } = $derived(pupil);
  const { fen } = $derived(shown);
  const answer = $derived(stage === 'ask' && sent?.fen === fen ? sent.move : pupil.answer);

  async function onmove(move: Uci): Promise<void> {
    const given = (sent = { fen, move });
    await device.send({ type: 'answer', ...given });
    if (sent === given) sent = null;
  }
</script>

<div class="layout">
  <div class={['note words', { asking: stage === 'ask' && !answer }]} role="status">
    <h1>{t(`classroom.stages.${stage === 'ask' || stage === 'answers' ? stage : 'follow'}`)}</h1>
    <p>
      {#if answer && stage === 'ask'}
        {t(sent ? 'classroom.sending' : 'classroom.mayChange', { move: moveText(fen, answer) })}
      {:else if answer}
        {t('classroom.ownAnswer', { move: moveText(fen, answer) })}
      {:else}
        {turnText(fen)}
        {stage === 'ask' ? t('classroom.howToAnswer') : ''}
      {/if}
    </p>
  </div>
  <div class="table">
    <DiagramBoard
      {fen}
      orientation={shown.orientation}
      movable={stage === 'ask' ? 'both' : null}
      lastMove={shown.move}
      arrows={[...arrowsOf(pupil), ...(answer && stage === 'ask' ? [arrowOf(answer, 'blue')] : [])]}
      {onmove}
    />
  </div>
  {#if stage === 'answers'}<div class="tally"><Tally {fen} tally={pupil.tally} /></div>{/if}
</div>

<style>
  .layout {
    display: grid;
    grid-template-columns: min(100%, max(18rem, 100svh - 13rem));
    gap: var(--space-3);
    justify-content: center;
    padding: 0 var(--space-3) var(--space-4);
  }

  /* Room for the longest words, so that the board never moves under a finger. */
  .words {
    min-height: 6.5rem;
  }

  .asking {
    background: var(--warning-soft);
  }

  h1 {
    font-size: 1.35rem;
  }

  @media (min-aspect-ratio: 6/5) and (min-width: 36rem) {
    .layout {
      grid-template-rows: auto 1fr;
      grid-template-columns: min(100svh - 4.5rem, 62vw) minmax(0, 22rem);
      gap: var(--space-4);
    }

    .table {
      grid-area: 1 / 1 / 3;
    }
  }
</style>
