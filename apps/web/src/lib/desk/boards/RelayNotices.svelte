<!-- @component The results that live boards have sent, each for the desk to enter or ignore, and colours that differ. -->
<script lang="ts">
  import { t } from '#lib/i18n/t.ts';
  import { boardResultOf, isOpen, isRelayed, type Pairing } from '@pawnhall/tournament/tournament';
  import { SvelteSet } from 'svelte/reactivity';
  import { useDesk } from '../desk.svelte.ts';
  import Notice from '../Notice.svelte';

  const MOST_OFFERS = 2;

  const desk = useDesk();
  const dismissed = new SvelteSet<string>();
  const keyOf = ({ id, relay }: Pairing): string => `${id} ${relay?.white} ${relay?.offer}`;
  const boards = $derived(desk.view.pairings.filter((one) => one.relay && !dismissed.has(keyOf(one))));
  const offers = $derived(
    boards.filter((one) => {
      const offer = isRelayed(one) && one.relay?.offer;
      return offer && (isOpen(one) || (offer !== boardResultOf(one) && one.round === desk.progress.round));
    }),
  );
  const turned = $derived(
    boards.find((one) => one.relay?.white !== one.white && !one.game && one.round === desk.progress.round),
  );

  function swapColors({ id, black }: Pairing): void {
    const done = t('desk-boards.dialog.colorsSwapped', { name: desk.nameOf(black) });
    void desk.send({ type: 'correct-colors', pairing: id, white: black }, { done });
  }
</script>

{#each offers.slice(0, MOST_OFFERS) as pairing (pairing.id)}
  {const offer = $derived(pairing.relay!.offer!)}
  {const values = $derived({ board: pairing.board, result: desk.describe(pairing, offer) })}
  <Notice
    tone={isOpen(pairing) ? undefined : 'warning'}
    text={t(isOpen(pairing) ? 'desk.notices.offer' : 'desk.notices.offerDiffers', values)}
  >
    <button class="button" onclick={() => desk.setResult(pairing, offer)}>{t('desk.notices.acceptOffer')}</button>
    <button class="button quiet" onclick={() => dismissed.add(keyOf(pairing))}>{t('desk.dismiss')}</button>
  </Notice>
{/each}
{#if offers.length > MOST_OFFERS}
  <p class="muted small">{t('desk.notices.moreOffers', { count: offers.length - MOST_OFFERS })}</p>
{/if}
{#if turned && desk.isDirector}
  <Notice tone="warning" text={t('desk.notices.relayColors', { board: turned.board, name: desk.nameOf(turned.black) })}>
    <button class="button" onclick={() => swapColors(turned)}>{t('desk-boards.dialog.swapColors')}</button>
    <button class="button quiet" onclick={() => dismissed.add(keyOf(turned))}>{t('desk.dismiss')}</button>
  </Notice>
{/if}
