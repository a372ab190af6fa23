<script lang="ts">
  import { page } from '$app/state';
  import ClubFrame from '#lib/club/ClubFrame.svelte';

  let { children } = $props();
  const id = $derived(page.params.id!);
</script>

{#key id}<ClubFrame isBare={/\/teach\/(board|projector)$/.test(page.route.id ?? '')} {id}>
    {@render children()}
  </ClubFrame>{/key}
