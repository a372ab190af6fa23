<script lang="ts">
  import { tournamentHref } from '#lib/tournament/links.ts';
  import { rememberSecret, tournamentSecrets } from '#lib/tournament/secrets.ts';
  import { t } from '#lib/i18n/t.ts';
  import { useDesk } from '../desk.svelte.ts';
  import RevocableLink from './RevocableLink.svelte';

  const desk = useDesk();
  let secret = $state(tournamentSecrets(desk.id, ['assistant'])[0]);

  function keep(made: string | null): void {
    if (made) rememberSecret(desk.id, (secret = made), 'assistant');
  }
</script>

<p>{t('desk-share.assistant.hint')}</p>
<RevocableLink
  of={{ link: 'assistant' }}
  isOn={desk.view.links.hasAssistant}
  href={secret ? tournamentHref(desk.id, secret) : null}
  labels={{
    link: t('desk-share.assistant.label'),
    make: t('desk-share.assistant.make'),
    end: t('desk-share.assistant.end'),
  }}
  onchange={keep}
/>
