<!--
@component A link that the director makes, replaces and ends. The server keeps only its hash, so only the browser that
made it can show it.
-->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import ShareLink from '#lib/ui/ShareLink.svelte';
  import { newSecret } from '@pawnhall/protocol/client';
  import type { Snippet } from 'svelte';
  import { useDesk } from '../desk.svelte.ts';
  import ReplaceLink from './ReplaceLink.svelte';

  type Props = {
    of: { link: 'assistant' } | { link: 'relay' } | { link: 'captain'; team: number };
    isOn: boolean;
    /** `null` if it was made in another browser. */
    href: string | null;
    labels: { link: string; make: string; end: string };
    /** Once the server has the new secret, or with `null` has ended the link. */
    onchange: (secret: string | null) => void;
    /** Shown under the link. */
    children?: Snippet<[href: string]>;
  };

  let { of, isOn, href, labels, onchange, children }: Props = $props();

  const desk = useDesk();

  async function replace(secret: string | null): Promise<void> {
    if (await desk.send({ type: 'replace-link', ...of, secret })) onchange(secret);
  }
</script>

{#if isOn}
  {#if href}
    <ShareLink label={labels.link} {href} />
    {@render children?.(href)}
  {:else}
    <p class="note">{t('desk-share.assistant.madeElsewhere')}</p>
  {/if}
  <div class="row">
    <ReplaceLink onreplace={() => replace(newSecret())} />
    <button class="button" onclick={() => replace(null)}>{labels.end}</button>
  </div>
{:else}
  <button class="button primary" onclick={() => replace(newSecret())}>{labels.make}</button>
{/if}
