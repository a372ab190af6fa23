<!-- @component Chooses the game and the opponent. Its defaults make the one button enough. -->
<script lang="ts">
  import MiniBoard from '#lib/board/MiniBoard.svelte';
  import type PositionEditor from '#lib/editor/PositionEditor.svelte';
  import { colorName, variantName } from '#lib/i18n/board.ts';
  import { t } from '#lib/i18n/t.ts';
  import { checkFen, FRIENDLY_CLOCKS, setupOf } from '#lib/play/start/choices.ts';
  import ClockEditor from '#lib/ui/ClockEditor.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Segmented from '#lib/ui/Segmented.svelte';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { ComputerLevel } from '@pawnhall/analysis/computer';
  import { formatFen, pawnGameFen, startingFen, type Color, type Position, type Variant } from '@pawnhall/engine';
  import { untrack } from 'svelte';
  import { watched } from '../learner.ts';
  import { readProgress, trophiesIn } from '../progress.ts';
  import { gameOf, reviewHref, savedGame, type ComputerGame } from './computer-game.ts';
  import { LEVEL_ICONS } from './level-icons.ts';
  import { levelName, levelsOf } from './levels.ts';
  import { PAWN_COUNTS, readSettings, saveSettings, type Settings } from './settings.ts';

  type Props = {
    variant: Variant;
    preset: { fen?: string; color?: Color; level?: ComputerLevel };
    onstart: (game: ComputerGame) => void;
    onresume: () => void;
  };

  let { variant = $bindable(), preset, onstart, onresume }: Props = $props();

  const variants = (['standard', 'pawns', 'chess960'] as const).map((value) => ({ value, label: variantName(value) }));
  const colors: { value: Settings['color']; label: string }[] = [
    { value: 'white', label: colorName('white') },
    { value: 'random', label: t('coach.eitherColor') },
    { value: 'black', label: colorName('black') },
  ];

  const levelField = $derived(variant === 'pawns' ? 'level' : 'chessLevel');
  const settings = $state(untrack(firstSettings));
  /** A position of the user's own, which belongs to one variant. */
  let own = $state.raw(untrack(() => (preset.fen ? { variant, fen: preset.fen } : null)));
  let Editor = $state.raw<typeof PositionEditor | null>(null);

  const ownFen = $derived(own?.variant === variant ? own.fen : undefined);
  const checked = $derived(ownFen ? checkFen(ownFen, variant) : null);
  const shownFen = $derived(ownFen ?? (variant === 'pawns' ? pawnGameFen(settings.pawns) : startingFen()));
  const orientation = $derived(settings.color === 'black' ? 'black' : 'white');
  const trophies = $derived(trophiesIn(watched(readProgress), variant));
  const levels = $derived(levelsOf(variant).map((value) => ({ value, label: levelName(value), hint: about(value) })));
  const latest = $derived(savedGame(variant).read());
  const latestGame = $derived(latest && gameOf(latest));

  function firstSettings(): Settings {
    const last = readSettings();
    return { ...last, color: preset.color ?? last.color, [levelField]: preset.level ?? last[levelField] };
  }

  function about(level: ComputerLevel): string {
    return t(level === levelsOf(variant).at(-1) ? 'coach.level.8.about' : `coach.level.${level}.about`);
  }

  async function openEditor(): Promise<void> {
    try {
      Editor = (await import('#lib/editor/PositionEditor.svelte')).default;
    } catch {
      toast(t('ui.pageFailed.text'));
    }
  }

  function accept(position: Position): void {
    variant = position.variant;
    own = { variant, fen: formatFen(position) };
    Editor = null;
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    const chosen = JSON.parse(JSON.stringify(settings)) as typeof settings;
    saveSettings(chosen);
    const color = chosen.color !== 'random' ? chosen.color : Math.random() < 0.5 ? 'white' : 'black';
    const setup = setupOf({ ...chosen, variant, autoClaim: false }, ownFen);
    onstart({ setup, events: [], level: chosen[levelField], color });
  }
</script>

<Page title={t('coach.title')} width={Editor ? 'normal' : 'narrow'}>
  <h1>{t(Editor ? 'coach.setUp' : 'coach.title')}</h1>
  {#if Editor}
    <Editor fen={shownFen} {variant} {orientation} onaccept={accept} oncancel={() => (Editor = null)} />
  {:else}
    <form class="stack" onsubmit={start}>
      <Segmented label={t('coach.game')} hideLabel options={variants} bind:value={variant} />
      {#if latest && latestGame?.moves.length}
        {#if latestGame.ending}
          <a class="button" href={reviewHref(latest, latestGame)}>{t('coach.reviewLast')}</a>
        {:else}
          <button type="button" class="button" onclick={onresume}>{t('coach.resume')}</button>
        {/if}
      {/if}

      <div class={{ twoRows: variant !== 'pawns' }}>
        <Segmented label={t('coach.opponent')} options={levels} bind:value={settings[levelField]}>
          {#snippet picture(level)}
            {const Icon = $derived(LEVEL_ICONS[level])}
            <Icon size="2rem" />
            {#if trophies.includes(level)}
              <span class="trophy" role="img" aria-label={t('coach.beaten')}><Trophy size="1em" /></span>
            {/if}
          {/snippet}
        </Segmented>
      </div>

      <div class={{ choices: ownFen || variant === 'pawns' }}>
        <div class="stack">
          {#if ownFen}
            <button type="button" class="button" onclick={() => (own = null)}>{t('coach.usualStart')}</button>
          {:else if variant === 'pawns'}
            <Segmented
              label={t('coach.pawns')}
              options={PAWN_COUNTS.map((value) => ({ value, label: String(value) }))}
              bind:value={settings.pawns}
            />
          {/if}
          <Segmented label={t('coach.color')} options={colors} bind:value={settings.color} />
        </div>
        {#if ownFen || variant === 'pawns'}<MiniBoard fen={shownFen} {orientation} />{/if}
      </div>
      {#if checked && !checked.ok}<p class="note warning" role="alert">{checked.error}</p>{/if}

      <ClockEditor presets={FRIENDLY_CLOCKS} bind:clock={settings.clock} />
      <div class="start">
        <button class="button primary large" disabled={checked?.ok === false}>{t('coach.start')}</button>
      </div>
      <button type="button" class="button quiet" onclick={openEditor}>{t('coach.setUp')}</button>
    </form>
  {/if}
</Page>

<style>
  form {
    --gap: var(--space-3);
  }

  .twoRows :global(label) {
    flex-basis: 22%;
    padding-block: var(--space-2);
  }

  .trophy {
    position: absolute;
    top: -0.4rem;
    inset-inline-end: -0.2rem;
    display: flex;
    padding: 0.3rem;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    pointer-events: none;
  }

  /* The width at which the eight numbers make two even rows. */
  .choices {
    display: grid;
    grid-template-columns: 12.5rem minmax(0, 16rem);
    gap: var(--space-4);
    align-items: center;
    justify-content: space-between;
  }

  /* On a phone the form is taller than the screen, and the button stays in sight. */
  .start {
    position: sticky;
    bottom: var(--space-2);
    z-index: 1;
    display: grid;
  }

  @media (min-width: 38rem) {
    .choices {
      grid-template-columns: 23.5rem 1fr;
    }
  }
</style>
