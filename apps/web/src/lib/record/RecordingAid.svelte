<!--
@component
Asks the players on this screen to write down each move of both sides, and checks it kindly. It never holds up the
game. Two who share a screen take turns at one form.
-->
<script lang="ts">
  import MiniBoard from '#lib/board/MiniBoard.svelte';
  import { t } from '#lib/i18n/t.ts';
  import type { LiveGame } from '#lib/play/session.svelte.ts';
  import Swap from '@lucide/svelte/icons/arrow-left-right';
  import Eye from '@lucide/svelte/icons/eye';
  import { COLORS, formatFen, opposite, type Color } from '@pawnhall/engine';
  import { untrack } from 'svelte';
  import Keypad from './Keypad.svelte';
  import { WrittenSheet } from './written-sheet.svelte.ts';

  type Props = {
    live: LiveGame;
    /** One or both. */
    colors: readonly Color[];
    onprogress: (color: Color, progress: { written: number; played: number }) => void;
  };

  let { live, colors, onprogress }: Props = $props();

  const sheets = { white: new WrittenSheet(() => live, 'white'), black: new WrittenSheet(() => live, 'black') };
  let turn = $state<Color>('white');
  let shownPly = $state<number | null>(null);

  const isShared = $derived(colors.length > 1);
  const color = $derived(isShared ? turn : colors[0]!);
  const sheet = $derived(sheets[color]);
  const { next, advice } = $derived(sheet);
  const isShowing = $derived(shownPly === sheet.written);
  const question = $derived(
    next ? t('recording.ask', { number: next.before.fullmoves, color: next.color }) : t('recording.upToDate'),
  );

  for (const side of COLORS) {
    const written = $derived(sheets[side].written);
    const played = $derived(sheets[side].played);
    const mustWrite = $derived(colors.includes(side));
    $effect(() => {
      const progress = { written, played };
      if (mustWrite) untrack(() => onprogress(side, progress));
    });
  }

  function check(event: SubmitEvent): void {
    event.preventDefault();
    sheet.check();
    if (isShared && !sheet.next && sheets[opposite(turn)].next) turn = opposite(turn);
  }
</script>

<form class="stack" aria-label={t('recording.label')} onsubmit={check}>
  <div class="entry">
    <label class="field small">
      <span>{isShared ? t('recording.whose', { name: live.names[color], question }) : question}</span>
      <!-- The keys below take the place of a tablet's keyboard, which would cover the board. -->
      <input
        bind:value={sheet.text}
        inputmode="none"
        dir="ltr"
        maxlength="12"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
      />
    </label>
    <button class="button primary" disabled={!next}>{t('recording.check')}</button>
    <button
      type="button"
      class="button icon"
      aria-label={t('recording.show')}
      aria-pressed={isShowing}
      disabled={!next}
      onclick={() => (shownPly = isShowing ? null : sheet.written)}
    >
      <Eye />
    </button>
    {#if isShared}
      <button
        type="button"
        class="button icon"
        aria-label={t('recording.passTo', { name: live.names[opposite(turn)] })}
        onclick={() => (turn = opposite(turn))}
      >
        <Swap />
      </button>
    {/if}
  </div>
  <p class={['small', advice ? 'advice' : 'visually-hidden']} role="status">{advice}</p>
  {#if next && isShowing}
    <div class="reminder"><MiniBoard fen={formatFen(next.position)} lastMove={next.uci} orientation={color} /></div>
  {/if}
  <Keypad bind:text={sheet.text} hasPieces={live.game.setup.variant !== 'pawns'} />
</form>

<style>
  form {
    --gap: var(--space-1);

    position: relative;
    container-type: inline-size;

    /* A phone's board cannot shrink, so the form comes before the buttons that are seldom needed. */
    @media (width < 30rem) {
      order: -1;
    }
  }

  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-columns: auto;
    gap: var(--space-1);

    & label {
      display: contents;
    }

    & span {
      grid-area: 1 / 1 / 2 / span 4;
    }

    & :is(input, button) {
      grid-row: 2;
    }

    & input {
      width: 100%;
      padding-block: 0;
      font-size: 1.15rem;
      font-weight: 750;
    }
  }

  .advice {
    color: var(--primary);
    font-weight: 750;
  }

  .reminder {
    position: absolute;
    inset: auto 0 100% auto;
    z-index: 5;
    width: 13rem;
    border: var(--space-1) solid var(--primary);
    box-shadow: var(--shadow-high);
  }
</style>
