<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import { formatCode } from '@pawnhall/protocol/tournament';
  import { useDesk } from './desk.svelte.ts';

  const desk = useDesk();
  const { joinCode, club } = $derived(desk.view.links);
</script>

<div class="heading">
  <div class="titles">
    <h1>{desk.settings.name}</h1>
    <p class="row muted">
      {#if joinCode}<span>{t('desk.joinCode')} <b>{formatCode(joinCode)}</b></span>{/if}
      {#if club}<a href="/c/{club}">{t('desk.club')}</a> <a href="/c/{club}/teach/board">{t('desk.teach')}</a>{/if}
    </p>
  </div>
  {#if desk.isDirector}
    <button
      class="button quiet"
      aria-label={t('desk.actions.announce')}
      onclick={() => (desk.dialog = { kind: 'announce' })}
    >
      <Megaphone /><span class="label">{t('desk.actions.announce')}</span>
    </button>
  {:else}
    <span class="badge">{t('desk.assistant')}</span>
  {/if}
</div>

<style>
  .heading {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .titles {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    align-items: center;
    justify-content: space-between;
    min-width: 0;
  }

  h1 {
    min-width: 0;
    overflow-wrap: anywhere;
    font-size: clamp(1.35rem, 1.1rem + 1.2vw, 1.9rem);
  }

  p {
    --gap: 0 var(--space-4);
  }

  b {
    color: var(--ink);
    letter-spacing: 0.05em;
  }

  @media (width < 44rem) {
    .titles {
      flex-direction: column;
      align-items: start;
    }

    p {
      font-size: 0.875rem;
    }

    .button {
      width: var(--touch);
      padding: 0;
    }

    .label {
      display: none;
    }
  }
</style>
