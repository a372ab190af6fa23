<!-- @component The link for whoever sends the wooden boards' moves. -->
<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import RevocableLink from '#lib/desk/share/RevocableLink.svelte';
  import { t } from '#lib/i18n/t.ts';
  import { tournamentHref } from '#lib/tournament/links.ts';
  import { stored } from '#lib/ui/stored.ts';
  import { currentPairings, isRelayed } from '@pawnhall/tournament/tournament';
  import RelayCommand from './RelayCommand.svelte';
  import SendPgn from './SendPgn.svelte';

  const desk = useDesk();
  const kept = stored<string | null>(`relay-secret.${desk.id}`, 1, null);
  let secret = $state(kept.read());
</script>

<section class="card stack">
  <h3>{t('arbiter.relay.link')}</h3>
  <p class="muted">{t('arbiter.relay.hint')}</p>
  <RevocableLink
    of={{ link: 'relay' }}
    isOn={desk.view.links.hasRelay ?? false}
    href={secret && tournamentHref(desk.id, secret, '/relay')}
    labels={{ link: t('arbiter.relay.link'), make: t('arbiter.relay.make'), end: t('arbiter.relay.end') }}
    onchange={(made) => kept.write((secret = made))}
  >
    {#snippet children(href)}<RelayCommand {href} />{/snippet}
  </RevocableLink>
</section>
<section class="card stack">
  <h3>{t('arbiter.relay.count', { count: currentPairings(desk.view).filter(isRelayed).length })}</h3>
  <p class="muted">{t('arbiter.relay.delayHint')}</p>
  <SendPgn id={desk.id} secret={desk.secret} />
</section>
