<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { addressFor } from '#lib/ui/address.svelte.ts';

  let { href }: { href: string } = $props();

  const command = $derived(`pawnhall relay "${addressFor(href)}" games.pgn`);
</script>

<p>{t('relay.command')}</p>
<code class="note small" dir="ltr">{command}</code>

<style>
  code {
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
