<!-- @component What the relay link shows in a browser. Its secret stays in the address, and is not stored. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { tournamentHref } from '#lib/tournament/links.ts';
  import { secretInFragment } from '#lib/tournament/secrets.ts';
  import Page from '#lib/ui/Page.svelte';
  import Problem from '#lib/ui/Problem.svelte';
  import RelayCommand from './RelayCommand.svelte';
  import SendPgn from './SendPgn.svelte';

  let { id, fragment }: { id: string; fragment: string } = $props();

  const secret = $derived(secretInFragment(fragment));
</script>

{#if secret}
  <Page title={t('relay.title')} width="narrow">
    <h1>{t('relay.title')}</h1>
    <RelayCommand href={tournamentHref(id, secret, '/relay')} />
    <SendPgn {id} {secret} />
  </Page>
{:else}
  <Problem title={t('relay.title')} text={t('relay.cutShort')} />
{/if}
