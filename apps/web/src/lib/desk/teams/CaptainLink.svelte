<!-- @component The view does not say which teams have a link, so only the browser that made one knows of it. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { tournamentHref } from '#lib/tournament/links.ts';
  import { stored } from '#lib/ui/stored.ts';
  import { useDesk } from '../desk.svelte.ts';
  import RevocableLink from '../share/RevocableLink.svelte';

  let { team }: { team: number } = $props();

  const desk = useDesk();
  const kept = $derived(stored<string | null>(`captain-secret.${desk.id}.${team}`, 1, null));
  let secret = $derived(kept.read());
</script>

<p class="muted">{t('teams.captain.hint')}</p>
<RevocableLink
  of={{ link: 'captain', team }}
  isOn={secret !== null}
  href={secret && tournamentHref(desk.id, secret, '/lineup')}
  labels={{ link: t('teams.captain.link'), make: t('teams.captain.make'), end: t('teams.captain.end') }}
  onchange={(made) => kept.write((secret = made))}
/>
