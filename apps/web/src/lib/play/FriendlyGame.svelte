<!-- @component The page of a game by link: the invitation, then the game. Opening it never takes a seat. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { noteGameInPlay } from '#lib/fair-play/games-in-play.ts';
  import { t } from '#lib/i18n/t.ts';
  import ConnectionNotice from '#lib/ui/ConnectionNotice.svelte';
  import Loading from '#lib/ui/Loading.svelte';
  import Page from '#lib/ui/Page.svelte';
  import Problem from '#lib/ui/Problem.svelte';
  import { COLORS } from '@pawnhall/engine';
  import { isOver } from '@pawnhall/engine/game';
  import { GameClient } from '@pawnhall/protocol/client';
  import { untrack } from 'svelte';
  import { admission } from './admission.ts';
  import { gameSecretOf } from './game-secret.ts';
  import GamePage from './GamePage.svelte';
  import type { Host } from './host.ts';
  import Lobby from './Lobby.svelte';
  import { gameHref, onlineHost } from './online-host.ts';
  import { glimpseOf, recentGame, rememberGame } from './recent-games.ts';
  import { explainRefusal } from './explain-refusal.ts';
  import { follow, type LiveGame } from './session.svelte.ts';

  let { id, fragment }: { id: string; fragment: string } = $props();

  // The route renders this afresh for each game and link.
  const { secret, invite, isOrganiser, isBorrowed, isCarried } = untrack(() => admission(recentGame(id), fragment));
  // It is used only after a refusal, because a viewer with a secret cannot be served by a feed.
  let watchSecret = $state<string | null>(null);
  const followed = follow(() => new GameClient(id, { secret: watchSecret ?? secret }));
  const { live, status, refusal } = $derived(followed());
  const hasSeat = $derived((live?.seats.length ?? 0) > 0);
  let isJustWatching = $state(false);

  function awaitsPlayers({ game, players }: LiveGame): boolean {
    const isPlayingAlready = hasSeat && game.moves.length > 0;
    return !isOver(game) && !isPlayingAlready && COLORS.some((color) => !players[color].isSeated);
  }

  function hostOf({ game, seats }: LiveGame): Host {
    const host = { ...onlineHost(id, watchSecret ?? secret, seats), watchHref: gameHref(id) };
    if (game.setup.kind !== 'friendly') return host;
    if (!hasSeat || !secret) return { ...host, rematchHref: gameHref };
    return {
      ...host,
      seatHref: gameHref(id, { seat: secret }),
      rematchHref: (next) => gameHref(next, { seat: secret }),
    };
  }

  $effect(() => noteGameInPlay(id, live));

  $effect(() => {
    if (refusal?.code === 'link-replaced') watchSecret = gameSecretOf(id);
  });

  $effect(() => {
    if (!live || isBorrowed || !(hasSeat || isOrganiser)) return;
    rememberGame({ id, ...(hasSeat && secret && { secret }), glimpse: glimpseOf(live) });
  });

  // Once the seat is stored, it leaves the address, which people copy to let others watch.
  $effect(() => {
    if (hasSeat && isCarried && !isBorrowed) void goto(gameHref(id), { replace: true, shallow: true });
  });
</script>

<ConnectionNotice offline={status === 'offline'} />
{#if refusal?.code === 'not-found'}
  <Problem title={t('play.missing.title')} text={t('play.missing.text')} />
{:else if refusal}
  {#await explainRefusal(refusal) then text}<Problem title={t('play.closed')} {text} />{/await}
{:else if !live}
  <Page><Loading /></Page>
{:else if invite && secret && !isJustWatching && awaitsPlayers(live)}
  <Lobby {id} {live} {invite} {secret} {isOrganiser} onwatch={() => (isJustWatching = true)} />
{:else}
  <GamePage {live} host={hostOf(live)} />
{/if}
