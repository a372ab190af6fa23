<!-- @component On a player's page at a meeting: shows the house rules, and opens the next meeting when it starts. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import Rules from '@lucide/svelte/icons/scroll-text';
  import { followAsDevice } from './device.svelte.ts';
  import RuleList from './rules/RuleList.svelte';
  import SeasonLinks from './seasons/SeasonLinks.svelte';

  /** `isOver` once the meeting is finished, or the club has started another. */
  let { club, id, isOver }: { club: string; id: string; isOver: boolean } = $props();

  const device = followAsDevice(() => ({ club, meeting: id, isWaiting: isOver }));
  const settings = $derived(device.view?.settings);
  let isOpen = $state(false);
</script>

{#if device.view}<SeasonLinks {club} view={device.view} here={id} />{/if}
{#if settings && settings.houseRules.length > 0}
  <button class="button quiet" onclick={() => (isOpen = true)}><Rules />{t('club-rules.title')}</button>
  {#if isOpen}<Dialog title={t('club-rules.title')} onclose={() => (isOpen = false)}>
      <RuleList {settings} />
    </Dialog>{/if}
{/if}
