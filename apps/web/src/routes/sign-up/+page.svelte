<script lang="ts">
  import { page } from '$app/state';
  import SignUpPage from '#lib/rated/sign-up/SignUpPage.svelte';

  const code = $derived(page.url.hash.slice(1));
</script>

{#key code}<SignUpPage {code} />{/key}
