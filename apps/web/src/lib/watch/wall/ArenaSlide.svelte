<!-- @component Where to go next, beside who leads. The newest boards come first, since their players are looking. -->
<script lang="ts">
  import { formatList } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { nameOf } from '#lib/tournament/names.ts';
  import ColorDot from '#lib/ui/ColorDot.svelte';
  import { secondsUntil } from '#lib/ui/countdown.ts';
  import { COLORS } from '@pawnhall/engine';
  import { freePlayers, isOpen, pairingsOf, type Section, type TournamentView } from '@pawnhall/tournament/tournament';
  import FittedName from '../FittedName.svelte';
  import type { FollowedTournament } from '../followed-tournament.svelte.ts';
  import { capacityOf, GAP, LINE_HEIGHT, type Stage } from './layout.ts';
  import Lines from './Lines.svelte';
  import type { TableLine } from './slides.ts';
  import TableLines from './TableLines.svelte';

  type Props = {
    view: TournamentView;
    live: FollowedTournament;
    section: Section;
    leaders: readonly TableLine[];
    stage: Stage;
  };

  const NEW_MS = 30_000;
  const LEADERS_SCALE = 0.85;
  const MOST_NAMES = 4;

  let { view, live, section, leaders, stage }: Props = $props();

  const isWide = $derived(stage.width > stage.height);
  // Each part has a line for its heading, and the boards another for those who wait.
  const forBoards = $derived({
    width: isWide ? 0.66 * stage.width - GAP : stage.width,
    height: (isWide ? 1 : 0.6) * stage.height - 2 * LINE_HEIGHT,
  });
  const forLeaders = $derived({ width: 0, height: (isWide ? 1 : 0.4) * stage.height - LINE_HEIGHT });
  const open = $derived(
    pairingsOf(view, section.id, 1)
      .filter(isOpen)
      .sort((one, other) => (other.pairedAtMs ?? 0) - (one.pairedAtMs ?? 0) || one.board - other.board),
  );
  const sizes = $derived(capacityOf(forBoards).lines);
  const { scale, count } = $derived(sizes.find((size) => size.count >= open.length) ?? sizes.at(-1)!);
  const shown = $derived(open.slice(0, count));
  const free = $derived(freePlayers(view, section).map((id) => nameOf(view, id)));
</script>

<div class={['arena', { isWide }]} style:gap="0 {GAP}em" style:--line="{LINE_HEIGHT}em">
  <section>
    <h2>{t('wall.arena.boards')}</h2>
    <Lines stage={forBoards} {scale} count={shown.length}>
      {#each shown as pairing (pairing.id)}
        <li class={{ isNew: secondsUntil((pairing.pairedAtMs ?? 0) + NEW_MS, live) > 0 }}>
          <small>{t('watch.columns.board')}</small>
          <span class="figure">{pairing.board}</span>
          {#each COLORS as color (color)}<ColorDot {color} /><FittedName name={nameOf(view, pairing[color])} />{/each}
        </li>
      {/each}
    </Lines>
    {#if free.length > 0}<p>{t('wall.arena.free', { names: formatList(free, MOST_NAMES) })}</p>{/if}
  </section>
  <section>
    <h2>{t('wall.headings.standings')}</h2>
    <TableLines
      stage={forLeaders}
      scale={LEADERS_SCALE}
      lines={leaders.slice(0, Math.floor(forLeaders.height / LEADERS_SCALE / LINE_HEIGHT))}
    />
  </section>
</div>

<style>
  .arena {
    display: grid;
    grid-template: 60% 40% / minmax(0, 1fr);
    height: 100%;
  }

  .isWide {
    grid-template: 100% / minmax(0, 66fr) minmax(0, 34fr);
  }

  h2,
  p {
    overflow: hidden;
    color: var(--muted);
    font-size: 0.85em;
    font-weight: 750;
    line-height: var(--line);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    font-size: 0.7em;
    font-weight: 700;
  }

  section .isNew {
    background: var(--primary-soft);
    box-shadow: inset 0 0 0 0.08em var(--primary);
  }
</style>
