<!-- @component Before both seats are taken: the link to send for whoever made the game, and a seat for whoever got it. -->
<script lang="ts">
  import MiniBoard from '#lib/board/MiniBoard.svelte';
  import { playSound } from '#lib/board/sounds.svelte.ts';
  import { describeGame } from '#lib/i18n/clock.ts';
  import { t } from '#lib/i18n/t.ts';
  import Page from '#lib/ui/Page.svelte';
  import { useScreenAwake } from '#lib/ui/screen-awake.svelte.ts';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import { COLORS, formatFen, type Color } from '@pawnhall/engine';
  import { LONGEST_NAME } from '@pawnhall/protocol';
  import type { GameClient } from '@pawnhall/protocol/client';
  import { onDestroy } from 'svelte';
  import { gameHref } from './online-host.ts';
  import { playerName } from './player-name.ts';
  import { rememberGame } from './recent-games.ts';
  import { explainRefusal } from './explain-refusal.ts';
  import type { LiveGame } from './session.svelte.ts';

  type Props = {
    id: string;
    live: LiveGame<GameClient>;
    invite: string;
    secret: string;
    isOrganiser: boolean;
    onwatch: () => void;
  };

  let { id, live, invite, secret, isOrganiser, onwatch }: Props = $props();

  const { game, players, seats, session } = $derived(live);
  const seat = $derived(seats[0]);
  const free = $derived(COLORS.filter((color) => !players[color].isSeated));
  const taken = $derived(COLORS.find((color) => players[color].isSeated));
  const isInviting = $derived(isOrganiser || seat !== undefined);

  // From before the tap that takes a seat, since Safari allows it only during a tap.
  useScreenAwake();
  const inviteTitle = $derived(seat ? t('lobby.invite') : t('lobby.inviteBoth'));
  const takenBy = $derived(taken && players[taken].name);
  const invitedTitle = $derived(takenBy ? t('lobby.invitedBy', { name: takenBy }) : t('lobby.invited'));
  const title = $derived(isInviting ? inviteTitle : invitedTitle);
  let name = $state(playerName.read());
  let isJoining = $state(false);

  async function join(color: Color, as = ''): Promise<void> {
    // Stored first: if the answer is lost, the seat is still ours.
    rememberGame({ id, secret });
    isJoining = true;
    const answer = await session.join({ invite, color, name: as.trim() || undefined });
    isJoining = false;
    if (!answer.ok) toast(await explainRefusal(answer.error), { tone: 'danger' });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    playerName.write(name.trim());
    void join((event.submitter as HTMLButtonElement).value as Color, name);
  }

  onDestroy(() => {
    if (location.pathname === gameHref(id)) playSound('notice');
  });
</script>

<Page {title} width="narrow">
  <div class="card stack">
    <div class="heading">
      <div class="stack">
        <h1>{title}</h1>
        <p class="muted">{describeGame(game.setup.variant, game.setup.clock)}</p>
        <p aria-live="polite">
          {#if seat}
            <strong>{t('lobby.youPlay', { color: seat })}</strong>
          {:else if taken}
            {takenBy ? t('lobby.readyAs', { name: takenBy, color: taken }) : t('lobby.ready', { color: taken })}
          {/if}
        </p>
      </div>
      <MiniBoard fen={formatFen(game.position)} orientation={seat ?? free[0]} />
    </div>
    {#if isInviting}
      {#await import('./start/Invitation.svelte') then { default: Invitation }}
        <Invitation
          href={gameHref(id, { invite })}
          isSeated={seat !== undefined}
          {isJoining}
          onjoin={() => join(free[0]!)}
          oncancel={() => session.act({ type: 'abort' })}
        />
      {/await}
    {:else}
      <form class="stack" {onsubmit}>
        <label class="field">
          {t('lobby.name')}
          <input bind:value={name} maxlength={LONGEST_NAME} autocomplete="off" />
        </label>
        {#each free as color (color)}
          <button class="button primary large" value={color} disabled={isJoining}>
            {t('lobby.playAs', { color })}
          </button>
        {/each}
        <button type="button" class="button quiet" onclick={onwatch}>{t('lobby.watch')}</button>
      </form>
    {/if}
  </div>
</Page>

<style>
  .heading {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(5rem, 24vw, 8rem);
    gap: var(--space-4);
    align-items: start;
  }

  .heading .stack {
    --gap: var(--space-1);
  }
</style>
