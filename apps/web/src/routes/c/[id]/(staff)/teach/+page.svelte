<script lang="ts">
  import TeachPage from '#lib/teach/TeachPage.svelte';
</script>

<TeachPage />
