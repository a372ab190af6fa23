<!--
@component
Sets up a position, and hands it over once it is legal. The work outlives a reload until it is accepted or cancelled.
The position may be of another variant than the one given.
-->
<script lang="ts">
  import { colorName, variantName } from '#lib/i18n/board.ts';
  import { fenErrorText } from '#lib/i18n/notation-errors.ts';
  import { t } from '#lib/i18n/t.ts';
  import NumberField from '#lib/ui/NumberField.svelte';
  import Segmented from '#lib/ui/Segmented.svelte';
  import { Unsaved } from '#lib/ui/unsaved.svelte.ts';
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { COLORS, VARIANTS, chess960Fen, opposite, startingFen } from '@pawnhall/engine';
  import type { Color, FenError, Position, Variant } from '@pawnhall/engine';
  import { formatPlacement } from '@pawnhall/engine/diagram';
  import { untrack } from 'svelte';
  import FreeBoard from './FreeBoard.svelte';
  import { ROLES } from './placement.ts';
  import { emptySetup, formatSetup, needsOtherTurn, parseSetup, positionOf, type Setup } from './setup.ts';
  import SetupRights from './SetupRights.svelte';

  type Props = {
    /** Where the work begins, legal or not. It is read once. */
    fen?: string;
    variant?: Variant;
    orientation?: Color;
    onaccept: (position: Position) => void;
    oncancel: () => void;
  };

  let { fen, variant = 'standard', orientation = 'white', onaccept, oncancel }: Props = $props();

  const UNDO_STEPS = 100;
  const CHESS960_STARTS = Array.from({ length: 960 }, (_, number) => chess960Fen(number).split(' ')[0]);
  const problemId = $props.id();

  function setupFrom(text: string, variant: Variant): Setup {
    const read = parseSetup(text, variant);
    return read.ok ? read.value : setupFrom(startingFen(variant), variant);
  }

  const first = untrack(() => setupFrom(fen ?? startingFen(variant), variant));
  const steps = new Unsaved<readonly Setup[]>(`position.${first.variant}.${formatSetup(first)}`, [first]);
  let isFlipped = $state(false);
  /** What is in the FEN field while it differs from the board's own FEN. */
  let typed = $state.raw<{ text: string; error: FenError | null } | null>(null);

  const setup = $derived(steps.value.at(-1)!);
  const position = $derived(positionOf(setup));
  const startNumber = $derived(CHESS960_STARTS.indexOf(formatPlacement(setup.placement)));

  function change(next: Setup): void {
    typed = null;
    if (next.variant === setup.variant && formatSetup(next) === formatSetup(setup)) return;
    steps.value = [...steps.value.slice(-UNDO_STEPS), next];
  }

  function undo(): void {
    typed = null;
    if (steps.value.length > 1) steps.value = steps.value.slice(0, -1);
  }

  function startAgain(variant: Variant): void {
    change(setupFrom(startingFen(variant), variant));
  }

  function startChess960(number: number | null): void {
    if (number !== null) change(setupFrom(chess960Fen(number), 'chess960'));
  }

  /** Pieces that somebody has placed stay. An untouched start gives way to the other game's. */
  function changeVariant(variant: Variant): void {
    if (startNumber >= 0 || formatSetup(setup) === startingFen('pawns')) startAgain(variant);
    else change({ ...setup, variant });
  }

  function type(text: string): void {
    const read = parseSetup(text, setup.variant);
    if (read.ok) change(read.value);
    typed = { text, error: read.ok ? null : read.error };
  }

  function accept(): void {
    if (!position.ok) return;
    steps.forget();
    onaccept(position.value);
  }

  function cancel(): void {
    steps.forget();
    oncancel();
  }

  function onkeydown(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === 'z';
    if (!isUndo || (event.target as Element).matches('textarea, [type=text], [type=number]')) return;
    event.preventDefault();
    undo();
  }
</script>

<svelte:window {onkeydown} />

<div class="editor" data-fen={formatSetup(setup)}>
  <div class="stack pieces">
    <FreeBoard
      placement={setup.placement}
      orientation={isFlipped ? opposite(orientation) : orientation}
      roles={setup.variant === 'pawns' ? ['pawn'] : ROLES}
      onchange={(placement) => change({ ...setup, placement })}
    />
    <div class="row tools">
      <button
        class="button icon"
        aria-label={t('editor.undo')}
        title={t('editor.undo')}
        disabled={steps.value.length === 1}
        data-repeats
        onclick={undo}
      >
        <Undo />
      </button>
      <button class="button" onclick={() => change(emptySetup(setup.variant))}>{t('editor.clear')}</button>
      <button class="button" onclick={() => startAgain(setup.variant)}>{t('editor.start')}</button>
      <button
        class="button icon"
        aria-label={t('editor.flip')}
        title={t('editor.flip')}
        onclick={() => (isFlipped = !isFlipped)}
      >
        <ArrowUpDown />
      </button>
    </div>
  </div>

  <div class="stack settings">
    <Segmented
      label={t('editor.variant')}
      hideLabel
      options={VARIANTS.map((value) => ({ value, label: variantName(value) }))}
      bind:value={() => setup.variant, changeVariant}
    />
    {#if setup.variant === 'chess960'}
      <div class="row number-row">
        <NumberField
          label={t('editor.startNumber')}
          value={startNumber < 0 ? null : startNumber}
          min={0}
          max={959}
          required={false}
          onchange={startChess960}
        />
        <button class="button" data-repeats onclick={() => startChess960(Math.floor(960 * Math.random()))}>
          <Shuffle />{t('editor.shuffle')}
        </button>
      </div>
    {/if}
    <Segmented
      label={t('editor.turn')}
      options={COLORS.map((value) => ({ value, label: colorName(value) }))}
      bind:value={() => setup.turn, (turn) => change({ ...setup, turn })}
    />
    <SetupRights {setup} onchange={change} />
    <label class="field">
      {t('editor.fen')}
      <input
        dir="ltr"
        type="text"
        value={typed?.text ?? formatSetup(setup)}
        aria-invalid={Boolean(typed?.error)}
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        oninput={({ currentTarget }) => type(currentTarget.value)}
      />
    </label>
    <div id={problemId} role="status">
      {#if typed?.error}
        <p class="note warning small">{t('editor.badFen', { reason: fenErrorText(typed.error) })}</p>
      {:else if !position.ok}
        <div class="note warning small row spread">
          <p>{fenErrorText(position.error)}</p>
          {#if needsOtherTurn(setup)}
            {const turn = $derived(opposite(setup.turn))}
            <button class="button" onclick={() => change({ ...setup, turn })}>
              {t('editor.giveMove', { color: turn })}
            </button>
          {/if}
        </div>
      {/if}
    </div>
    <div class="row finish">
      <button class="button" onclick={cancel}>{t('ui.cancel')}</button>
      <button
        class="button primary"
        disabled={!position.ok || Boolean(typed?.error)}
        aria-describedby={problemId}
        onclick={accept}
      >
        {t('editor.accept')}
      </button>
    </div>
  </div>
</div>

<style>
  .editor {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4) var(--space-5);
    justify-content: center;
  }

  .pieces {
    --gap: var(--space-2);

    flex: 3 1 20rem;
    max-width: max(20rem, min(40rem, 100vh - 19rem));
  }

  .tools {
    flex-wrap: nowrap;
  }

  .tools > :not(.icon),
  .finish > .primary {
    flex: 1 1 auto;
  }

  .tools > :not(.icon) {
    padding-inline: var(--space-2);
  }

  .settings {
    --gap: var(--space-3);

    flex: 2 1 18rem;
    max-width: 30rem;
  }

  .number-row {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
  }
</style>
