<!-- @component The link for whoever sends the wooden boards' moves. The server keeps only its hash. -->
<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import ReplaceLink from '#lib/desk/share/ReplaceLink.svelte';
  import { t } from '#lib/i18n/t.ts';
  import { tournamentHref } from '#lib/tournament/links.ts';
  import ShareLink from '#lib/ui/ShareLink.svelte';
  import { stored } from '#lib/ui/stored.ts';
  import { currentPairings, isRelayed } from '@pawnhall/tournament/tournament';
  import RelayCommand from './RelayCommand.svelte';
  import SendPgn from './SendPgn.svelte';

  const desk = useDesk();
  const kept = stored<string | null>(`relay-secret.${desk.id}`, 1, null);
  let secret = $state(kept.read());

  async function make(): Promise<void> {
    const made = await desk.client.replaceLink('relay');
    if (made.ok) kept.write((secret = made.value));
    else desk.showRefusal(made.error);
  }
</script>

<section class="card stack">
  <h3>{t('arbiter.relay.link')}</h3>
  <p class="muted">{t('arbiter.relay.hint')}</p>
  {#if desk.view.links.hasRelay}
    {#if secret}
      {const href = $derived(tournamentHref(desk.id, secret, '/relay'))}
      <ShareLink label={t('arbiter.relay.link')} {href} />
      <RelayCommand {href} />
    {:else}
      <p class="note">{t('desk-share.assistant.madeElsewhere')}</p>
    {/if}
    <div class="row">
      <ReplaceLink onreplace={make} />
      <button class="button" onclick={() => desk.send({ type: 'replace-link', link: 'relay', secret: null })}>
        {t('arbiter.relay.end')}
      </button>
    </div>
  {:else}
    <button class="button primary" onclick={make}>{t('arbiter.relay.make')}</button>
  {/if}
</section>
<section class="card stack">
  <h3>{t('arbiter.relay.count', { count: currentPairings(desk.view).filter(isRelayed).length })}</h3>
  <p class="muted">{t('arbiter.relay.delayHint')}</p>
  <SendPgn id={desk.id} secret={desk.secret} />
</section>
