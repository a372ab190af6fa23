<!-- @component The server keeps only a hash of this link, so the browser that made it keeps the link itself. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { tournamentHref } from '#lib/tournament/links.ts';
  import ShareLink from '#lib/ui/ShareLink.svelte';
  import { stored } from '#lib/ui/stored.ts';
  import { newSecret } from '@pawnhall/protocol/client';
  import { useDesk } from '../desk.svelte.ts';
  import ReplaceLink from '../share/ReplaceLink.svelte';

  let { team }: { team: number } = $props();

  const desk = useDesk();
  const kept = $derived(stored<string | null>(`captain-secret.${desk.id}.${team}`, 1, null));
  let secret = $derived(kept.read());

  async function replace(made: string | null): Promise<void> {
    if (await desk.send({ type: 'replace-link', link: 'captain', team, secret: made })) kept.write((secret = made));
  }
</script>

<p class="muted">{t('teams.captain.hint')}</p>
{#if secret}
  <ShareLink label={t('teams.captain.link')} href={tournamentHref(desk.id, secret, '/lineup')} />
  <div class="row">
    <ReplaceLink onreplace={() => replace(newSecret())} />
    <button class="button" onclick={() => replace(null)}>{t('teams.captain.end')}</button>
  </div>
{:else}
  <button class="button primary" onclick={() => replace(newSecret())}>{t('teams.captain.make')}</button>
{/if}
