<!-- @component The things that are needed seldom: links to the game, and its PGN. -->
<script lang="ts">
  import { describeGame } from '#lib/i18n/clock.ts';
  import { t } from '#lib/i18n/t.ts';
  import { addressFor } from '#lib/ui/address.svelte.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import { download } from '#lib/ui/download.ts';
  import ShareLink from '#lib/ui/ShareLink.svelte';
  import Tabs from '#lib/ui/Tabs.svelte';
  import { toast } from '#lib/ui/toast.svelte.ts';
  import Download from '@lucide/svelte/icons/download';
  import type { Host } from './host.ts';
  import { gameRefusalText } from './refusals.ts';
  import type { Table } from './table.svelte.ts';

  type Props = { table: Table; host: Host; hideMoves: boolean; onclose: () => void };
  type Link = 'watch' | 'seat' | 'embed';

  let { table, host, hideMoves, onclose }: Props = $props();

  const { game, names } = $derived(table.live);
  const links: Link[] = $derived(host.seatHref ? ['watch', 'seat', 'embed'] : ['watch', 'embed']);
  const embedCode = $derived(
    `<iframe src="${addressFor(`${host.watchHref}/embed`)}" title="${t('board.label')}" width="420" height="680" style="border:0"></iframe>`,
  );
  let link = $state<Link>('watch');

  async function savePgn(): Promise<void> {
    const pgn = await host.pgn();
    if (pgn.ok) download(`${t('play.versus', names)}.pgn`, pgn.value, 'application/x-chess-pgn');
    else toast(gameRefusalText(pgn.error), { tone: 'danger' });
  }
</script>

<Dialog title={t('game-menu.title')} {onclose}>
  <p>{describeGame(game.setup.variant, game.setup.clock)}</p>
  {#if host.watchHref}
    <Tabs
      label={t('game-menu.links')}
      tabs={links.map((value) => ({ value, label: t(`game-menu.${value}.tab`) }))}
      bind:value={link}
    >
      {#if link === 'embed'}
        <label class="field">
          {t('game-menu.embed.label')}
          <textarea readonly dir="ltr" rows="5" value={embedCode} onfocus={(event) => event.currentTarget.select()}
          ></textarea>
        </label>
      {:else}
        <p>{t(`game-menu.${link}.hint`)}</p>
        <ShareLink label={t(`game-menu.${link}.label`)} href={(link === 'seat' && host.seatHref) || host.watchHref} />
      {/if}
    </Tabs>
    <hr />
  {/if}
  {#if table.isShared}
    <label class="check">
      <input type="checkbox" checked={table.isFaceToFace} onchange={() => table.toggleFaceToFace()} />
      {t('game-menu.faceToFace')}
    </label>
  {/if}
  {#if !hideMoves}<button class="button" onclick={savePgn}><Download />{t('game-menu.pgn')}</button>{/if}
  <p class="muted small">{t('credits.board')}</p>
</Dialog>
