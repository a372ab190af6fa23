<!-- @component What each device chooses for itself. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import BoardStyle from './BoardStyle.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('preferences.title')} {onclose}>
  <LanguageSwitch />
  <BoardStyle />
</Dialog>
