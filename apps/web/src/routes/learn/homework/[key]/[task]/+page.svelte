<script lang="ts">
  import { page } from '$app/state';
  import TaskScreen from '#lib/homework/TaskScreen.svelte';
</script>

{#key page.url.pathname}<TaskScreen key={page.params.key!} index={Number(page.params.task)} />{/key}
