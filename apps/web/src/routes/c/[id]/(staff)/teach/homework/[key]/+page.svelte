<script lang="ts">
  import { page } from '$app/state';
  import GridPage from '#lib/homework/GridPage.svelte';
</script>

{#key page.params.key}<GridPage key={page.params.key!} />{/key}
