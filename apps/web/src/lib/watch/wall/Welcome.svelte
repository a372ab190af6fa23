<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { joinHref } from '#lib/tournament/links.ts';
  import { addressFor } from '#lib/ui/address.svelte.ts';
  import QrCode from '#lib/ui/QrCode.svelte';
  import { formatCode } from '@pawnhall/protocol/tournament';

  let { code, address }: { code: string | null; address: string } = $props();
</script>

<div class="welcome">
  {#if code}
    <div class="qr"><QrCode text={addressFor(joinHref(code))} label={t('wall.join.qrCode')} /></div>
    <p>
      {#each t('wall.join.how', { address, code: formatCode(code) }).split(/<\/?b>/) as part, index (index)}
        {#if index % 2}<b class={{ code: part === formatCode(code) }}><bdi dir="ltr">{part}</bdi></b>{:else}{part}{/if}
      {/each}
    </p>
  {:else}
    <p><b>{t('wall.waiting')}</b></p>
  {/if}
</div>

<style>
  .welcome {
    display: flex;
    flex-wrap: wrap;
    gap: 1em 2em;
    place-content: center;
    align-items: center;
    height: 100%;
  }

  .qr {
    width: min(42cqw, 92cqh);
  }

  p {
    max-width: 48cqw;
    color: var(--muted);
  }

  b {
    display: block;
    margin-bottom: 0.6em;
    color: var(--ink);
    font-size: 1.3em;
    overflow-wrap: anywhere;
  }

  .code {
    color: var(--primary);
    font-size: 7.2cqw;
    font-weight: 900;
    line-height: 1.1;
    white-space: nowrap;
  }
</style>
