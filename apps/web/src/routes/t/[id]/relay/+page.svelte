<script lang="ts">
  import { page } from '$app/state';
  import RelayPage from '#lib/rated/relay/RelayPage.svelte';
</script>

<RelayPage id={page.params.id!} fragment={page.url.hash} />
