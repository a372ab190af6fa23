<script lang="ts">
  import BoardPage from '#lib/teach/BoardPage.svelte';
</script>

<BoardPage />
