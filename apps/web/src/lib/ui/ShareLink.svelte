<!-- @component A link to hand to someone: copy it, share it, or show its QR code. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import QrCodeIcon from '@lucide/svelte/icons/qr-code';
  import Share from '@lucide/svelte/icons/share-2';
  import { addressFor } from './address.svelte.ts';
  import { copyField } from './copy.ts';
  import QrCode from './QrCode.svelte';
  import { reachOf } from './reach.ts';
  import { toast } from './toast.svelte.ts';

  const COPIED_MS = 2000;

  type Props = {
    label: string;
    /** A path on this site, or a whole address. */
    href: string;
    /** Whether the QR code is shown from the start. Leave it off for a private link. */
    qr?: boolean;
  };

  let { label, href, qr = false }: Props = $props();

  const url = $derived(new URL(addressFor(href)));
  const reach = $derived(reachOf(url.hostname));
  let showsQr = $derived(qr);
  let isCopied = $state(false);
  let input: HTMLInputElement;

  async function copy(): Promise<void> {
    isCopied = await copyField(input);
    if (!isCopied) toast(t('share.copyByHand'));
    setTimeout(() => (isCopied = false), COPIED_MS);
  }

  function share(): void {
    // It also rejects when the person just closes the share sheet.
    navigator.share({ url: url.href }).catch(() => {});
  }
</script>

<div class="stack share">
  <label class="field">
    {label}
    <input bind:this={input} readonly dir="ltr" value={url.href} onfocus={() => input.select()} />
  </label>
  <div class="row">
    <button type="button" class="button primary" aria-live="polite" onclick={copy}>
      {#if isCopied}<Check />{t('share.copied')}{:else}<Copy />{t('share.copy')}{/if}
    </button>
    {#if 'share' in navigator}
      <button type="button" class="button" onclick={share}><Share />{t('share.share')}</button>
    {/if}
    <button type="button" class="button" aria-pressed={showsQr} onclick={() => (showsQr = !showsQr)}>
      <QrCodeIcon />{t('share.qrCode')}
    </button>
  </div>
  {#if showsQr}<div class="qr"><QrCode text={url.href} label={t('share.qrCodeOf', { label })} /></div>{/if}
  {#if reach !== 'anywhere'}<p class="muted small">{t(`share.reach.${reach}`)}</p>{/if}
</div>

<style>
  .share {
    --gap: var(--space-2);
  }

  input {
    width: 100%;
    text-overflow: ellipsis;
  }

  .button {
    flex: 1 1 0;
    padding-inline: var(--space-2);
    white-space: nowrap;
  }

  .qr {
    align-self: center;
    width: min(12rem, 100%);
  }
</style>
