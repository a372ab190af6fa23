<!--
@component
Opens the position in the link, or else the game that was left unfinished, or else the set-up. An attempt at a linked
position is kept in the address, so it never replaces the unfinished game, and the link always starts it afresh.
-->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import type { LogStorage } from '#lib/play/browser-session.ts';
  import Problem from '#lib/ui/Problem.svelte';
  import { VARIANTS, type Variant } from '@pawnhall/engine';
  import { goto } from '$app/navigation';
  import CoachSetup from './CoachSetup.svelte';
  import { attemptHref, choicesInLink, gameFromLink, savedGame, unfinishedGame } from './computer-game.ts';
  import type { ComputerGame } from './computer-game.ts';
  import ComputerPage from './ComputerPage.svelte';
  import { computerHref } from './href.ts';
  import { isFromTheStart } from './whole-game.ts';

  type Opened = { readonly storage: LogStorage<ComputerGame>; readonly isLinked: boolean };

  // Not the router's address, which lacks the moves after Back.
  const query = new URLSearchParams(location.search);
  const asked = VARIANTS.find((one) => one === (query.get('variant') ?? 'pawns'));
  const linked = asked && query.has('fen') ? gameFromLink(query, asked) : null;
  const choices = asked ? choicesInLink(query, asked) : {};

  let variant = $state(asked ?? 'standard');
  /** What the set-up starts with, in place of what was last chosen there. */
  let preset = $state.raw<typeof choices & { fen?: string }>(choices);
  let opened = $state.raw(firstOpened());

  function showAddress(href: string): void {
    void goto(href, { replace: true, shallow: true });
  }

  function inAddress(first: ComputerGame): Opened {
    let latest: ComputerGame | null = first;
    function write(game: ComputerGame | null): boolean {
      latest = game;
      if (game) showAddress(attemptHref(game));
      return true;
    }
    return { storage: { read: () => latest, write, watch: () => () => {} }, isLinked: true };
  }

  function firstOpened(): Opened | null {
    if (linked) return linked.ok ? inAddress(linked.value) : null;
    const resumes = asked && !choices.level && !choices.color && unfinishedGame(asked);
    return resumes ? { storage: savedGame(asked), isLinked: false } : null;
  }

  function resume(chosen: Variant): void {
    variant = chosen;
    opened = { storage: savedGame(chosen), isLinked: false };
    showAddress(computerHref({ variant }));
  }

  function start(game: ComputerGame): void {
    savedGame(game.setup.variant).write(game);
    resume(game.setup.variant);
  }

  function playAgain(game: ComputerGame): void {
    if (!opened?.isLinked) return start(game);
    opened = inAddress(game);
    opened.storage.write(game);
  }

  /** A linked position goes along, so that it can be played against another level, or with a clock. */
  function showSetup(): void {
    const { setup, color } = opened!.storage.read()!;
    preset = opened!.isLinked && !isFromTheStart(setup) ? { fen: setup.fen, color } : {};
    opened = null;
  }
</script>

{#snippet actions()}
  {#if opened?.isLinked && unfinishedGame(variant)}
    <button class="button quiet" onclick={() => resume(variant)}>{t('coach.ownGame')}</button>
  {:else}
    <a class="button quiet" href="/learn">{t('ui.learn')}</a>
  {/if}
  <button class="button quiet" onclick={showSetup}>{t('play.newGame')}</button>
{/snippet}

{#if !asked}
  <Problem title={t('coach.badLink.variant')} text={t('coach.badLink.text')} />
{:else if linked && !linked.ok}
  <Problem title={t('coach.badLink.title', { variant })} text={`${linked.error} ${t('coach.badLink.text')}`} />
{:else if opened}
  {#key opened}<ComputerPage {...opened} {actions} onagain={playAgain} />{/key}
{:else}
  <CoachSetup bind:variant {preset} onstart={start} onresume={() => resume(variant)} />
{/if}
