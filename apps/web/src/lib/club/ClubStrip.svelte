<!-- @component On a player's page at a meeting: the club's competitions, homework and house rules. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import Rules from '@lucide/svelte/icons/scroll-text';
  import type { ClubDevice } from './device.svelte.ts';
  import LearnLink from './LearnLink.svelte';
  import { filledRules } from './rules/house-rules.ts';
  import RuleList from './rules/RuleList.svelte';
  import SeasonLinks from './seasons/SeasonLinks.svelte';

  let { club, id, device }: { club: string; id: string; device: ClubDevice } = $props();

  const settings = $derived(device.view?.settings);
  let isOpen = $state(false);
</script>

{#if device.view}<SeasonLinks {club} view={device.view} here={id} />{/if}
<LearnLink {device} />
{#if settings && filledRules(settings.houseRules).length > 0}
  <button class="button quiet" onclick={() => (isOpen = true)}><Rules />{t('club-rules.title')}</button>
  {#if isOpen}<Dialog title={t('club-rules.title')} onclose={() => (isOpen = false)}>
      <RuleList {settings} />
    </Dialog>{/if}
{/if}
