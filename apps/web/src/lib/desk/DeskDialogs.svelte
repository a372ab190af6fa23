<!-- @component Whichever dialog is open. One whose board or player has gone closes with it. -->
<script lang="ts">
  import { byId } from '@pawnhall/tournament/tournament';
  import BoardDialog from './boards/BoardDialog.svelte';
  import CorrectionDialog from './boards/CorrectionDialog.svelte';
  import OpenBoardsDialog from './boards/OpenBoardsDialog.svelte';
  import StartClocksDialog from './boards/StartClocksDialog.svelte';
  import { useDesk } from './desk.svelte.ts';
  import AddPlayersDialog from './players/AddPlayersDialog.svelte';
  import PlayerDialog from './players/PlayerDialog.svelte';
  import AnnounceDialog from './share/AnnounceDialog.svelte';
  import FilesDialog from './share/FilesDialog.svelte';
  import ShareDialog from './share/ShareDialog.svelte';
  import MatchDialog from './teams/MatchDialog.svelte';
  import TeamDialog from './teams/TeamDialog.svelte';

  const desk = useDesk();
  let isPostponing = $derived.by(() => (void desk.dialog, false));
</script>

<!-- A list of one, so that a handler still has its board or player after it has closed the dialog. -->
{#each desk.dialog ? [desk.dialog] : [] as dialog (dialog)}
  {#if dialog.kind === 'board'}
    {const pairing = $derived(byId(desk.view.pairings, dialog.id))}
    {#if pairing}{#key pairing.game?.id}<BoardDialog {pairing} bind:isPostponing />{/key}{/if}
  {:else if dialog.kind === 'player'}
    {const player = $derived(byId(desk.players, dialog.id))}
    {#if player}<PlayerDialog {player} />{/if}
  {:else if dialog.kind === 'team'}
    {const team = $derived(byId(desk.view.teams, dialog.id))}
    {#if team}<TeamDialog {team} />{/if}
  {:else if dialog.kind === 'match'}
    {const match = $derived(byId(desk.view.matches, dialog.id))}
    {#if match}<MatchDialog {match} />{/if}
  {:else if dialog.kind === 'correction'}
    {const pairing = $derived(byId(desk.view.pairings, dialog.id))}
    {#if pairing}<CorrectionDialog {pairing} result={dialog.result} />{/if}
  {:else if dialog.kind === 'open-boards'}
    <OpenBoardsDialog before={dialog.before} />
  {:else if dialog.kind === 'share'}
    <ShareDialog audience={dialog.audience} />
  {:else if dialog.kind === 'add-players'}
    <AddPlayersDialog />
  {:else if dialog.kind === 'start-clocks'}
    <StartClocksDialog />
  {:else if dialog.kind === 'announce'}
    <AnnounceDialog />
  {:else}
    <FilesDialog />
  {/if}
{/each}
