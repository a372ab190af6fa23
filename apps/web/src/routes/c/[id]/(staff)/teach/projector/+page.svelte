<script lang="ts">
  import LessonWall from '#lib/classroom/LessonWall.svelte';
  import { useClub } from '#lib/club/session.svelte.ts';
  import { t } from '#lib/i18n/t.ts';

  const club = useClub();
</script>

<svelte:head><title>{t('ui.pageTitle', { title: t('teach.projector') })}</title></svelte:head>

<LessonWall view={club.teacher} />
