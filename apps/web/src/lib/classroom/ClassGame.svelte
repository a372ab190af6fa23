<!-- @component A game between two of the club's tablets. The game has no names, so the page says who the opponent is. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import GameScreen from '#lib/play/GameScreen.svelte';
  import { deviceSecret } from '#lib/tournament/secrets.ts';
  import Page from '#lib/ui/Page.svelte';
  import type { PupilView } from '@pawnhall/tournament/teaching';
  import type { Snippet } from 'svelte';

  type Props = { game: NonNullable<PupilView['friendly']>; title: string; actions: Snippet; ending?: Snippet };

  let { game, title, actions, ending }: Props = $props();

  let headingHeight = $state(0);
</script>

<Page {title} width="full" {actions}>
  <div>
    <h1 class={{ left: game.hasOpponentLeft }} bind:clientHeight={headingHeight}>
      {#if game.hasOpponentLeft}
        {t('classroom.opponentLeft')}
      {:else}
        {game.opponent ? t('classroom.against', { title, name: game.opponent }) : title}
      {/if}
    </h1>
    <div style:--above="calc(3.5rem + {headingHeight}px)">
      <GameScreen id={game.id} secret={deviceSecret()} showsConnection={false} {ending} />
    </div>
  </div>
</Page>

<style>
  h1 {
    padding: var(--space-1) var(--space-3);
    font-size: 1.1rem;
    text-align: center;
  }

  .left {
    background: var(--warning-soft);
  }
</style>
