<script lang="ts">
  import ClubData from '#lib/club/ClubData.svelte';
  import { t } from '#lib/i18n/t.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import type { LessonLine } from '@pawnhall/protocol/club';
  import LessonList from './LessonList.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('teach.lessons.title')} wide {onclose}>
  <ClubData path="/lessons">
    {#snippet children({ lessons }: { lessons: LessonLine[] })}<LessonList {lessons} onshown={onclose} />{/snippet}
  </ClubData>
</Dialog>
