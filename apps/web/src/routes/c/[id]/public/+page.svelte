<script lang="ts">
  import { page } from '$app/state';
  import PublicPage from '#lib/club/public/PublicPage.svelte';
  import { secretInFragment } from '#lib/tournament/secrets.ts';
</script>

{#key page.url.pathname + page.url.hash}
  <PublicPage club={{ id: page.params.id!, secret: secretInFragment(page.url.hash) ?? '' }} />
{/key}
