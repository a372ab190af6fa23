<script lang="ts">
  import { page } from '$app/state';
  import CaptainPage from '#lib/teams/CaptainPage.svelte';
</script>

<CaptainPage id={page.params.id!} fragment={page.url.hash} />
