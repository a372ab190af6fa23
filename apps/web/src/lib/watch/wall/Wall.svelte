<!-- @component The projector's page. It fills the screen, pages by itself, and needs nobody at the keyboard. -->
<script lang="ts">
  import { clubOf } from '#lib/club/meeting-club.ts';
  import SampleGone from '#lib/club/SampleGone.svelte';
  import SampleMark from '#lib/club/SampleMark.svelte';
  import { isExpiredSample } from '#lib/club/samples.ts';
  import { formatDay } from '#lib/i18n/format.ts';
  import { sectionName } from '#lib/i18n/sections.ts';
  import { t } from '#lib/i18n/t.ts';
  import { takeSecretFromAddress } from '#lib/tournament/links.ts';
  import { tournamentSecret } from '#lib/tournament/secrets.ts';
  import { addressFor } from '#lib/ui/address.svelte.ts';
  import ConnectionNotice from '#lib/ui/ConnectionNotice.svelte';
  import Loading from '#lib/ui/Loading.svelte';
  import Problem from '#lib/ui/Problem.svelte';
  import { untrack } from 'svelte';
  import { FollowedTournament } from '../followed-tournament.svelte.ts';
  import WatchProblem from '../WatchProblem.svelte';
  import { capacityOf } from './layout.ts';
  import { followLinks } from './links.svelte.ts';
  import { followClub } from './follow-club.svelte.ts';
  import SlideBody from './SlideBody.svelte';
  import { slidesOf, type Slide } from './slides.ts';
  import WallFooter from './WallFooter.svelte';
  import WallHeader from './WallHeader.svelte';
  import Welcome from './Welcome.svelte';

  let props: { id: string } = $props();

  const id = untrack(() => props.id);
  takeSecretFromAddress(id);
  const secret = (): string | null => tournamentSecret(id);
  const live = new FollowedTournament(id, secret);
  const { view, refusal } = $derived(live);
  const links = followLinks(id, secret, () => view?.version);
  const isEarlier = $derived(view?.links.hasLaterMeeting ?? false);
  const isOver = $derived(isEarlier || (view?.settings.isFinished ?? false));
  const code = $derived(isOver ? null : (links()?.joinCode ?? null));
  // An earlier meeting's desk opens its wall on purpose.
  const staysHere = new URLSearchParams(location.search).has('stay');
  const club = followClub(
    id,
    () => (staysHere ? null : (links()?.club ?? clubOf(id))),
    () => isOver || refusal !== null,
  );
  const address = $derived(addressFor('/join').replace(/^https?:\/\//, ''));

  let [widthPx, heightPx, emPx] = $state([0, 0, 1]);
  const stage = $derived({ width: widthPx / emPx, height: heightPx / emPx });
  const slides = $derived(view ? slidesOf(view, capacityOf(stage)) : []);
  // Back to the first page when a round is paired, starts, or gets its first result, and when all is over.
  const phase = $derived(`${view?.rounds.at(-1)?.id} ${[...new Set(slides.map(({ kind }) => kind))]}`);
  let turns = $derived.by(() => (void phase, 0));
  const page = $derived(slides.length > 0 ? turns % slides.length : 0);
  const slide = $derived(slides[page]);

  function headingOf(shown: Slide): string {
    if (shown.kind === 'welcome') return code ? t('wall.join.heading') : t('ui.appName');
    const heading = t(`wall.headings.${shown.kind}`);
    if (!('section' in shown) || view?.sections.length === 1) return heading;
    return t('wall.inSection', { section: sectionName(shown.section), heading });
  }
</script>

<svelte:head><title>{t('ui.pageTitle', { title: t('wall.title') })}</title></svelte:head>
<ConnectionNotice offline={live.isOffline} />

{#if club.lesson && !view?.settings.isSeason}
  {#await import('#lib/classroom/LessonWall.svelte') then { default: LessonWall }}<LessonWall
      view={club.lesson}
    />{/await}
{:else if refusal && isExpiredSample(id)}
  <SampleGone />
{:else if refusal?.code === 'not-found' && club.isFollowing}
  <Problem title={t('club-meeting.deleted.title')} text={t('club-meeting.deleted.wall')} />
{:else if refusal}
  <WatchProblem {refusal} wasSeen={live.wasSeen} />
{:else}
  <main>
    {#if view && slide}
      <WallHeader
        {live}
        {view}
        heading={headingOf(slide)}
        code={slide.kind === 'welcome' || slide.kind === 'podium' ? null : code}
        {address}
      />
      <SampleMark {id} expiresMs={view.links.sampleExpiresMs} kind="wall" club={links()?.club} />
      {#if isEarlier}
        <p class="announcement earlier" role="status">
          {t('club-meeting.earlier', { date: formatDay(view.settings.date) })}
        </p>
      {:else if view.announcement}
        <p class="announcement" role="status" dir="auto">{view.announcement.text}</p>
      {/if}
    {/if}
    <div class="stage" bind:clientWidth={widthPx} bind:clientHeight={heightPx}>
      {#if !view || !slide}
        <Loading />
      {:else if slide.kind === 'welcome'}
        <Welcome {code} {address} />
      {:else}
        <SlideBody {slide} {stage} {live} {view} />
      {/if}
    </div>
    <WallFooter {page} pages={slides.length} {phase} onturn={(next) => (turns = next)} />
    <div class="ruler" bind:clientWidth={null, (px) => (emPx = (px || 10) / 10)}></div>
  </main>
{/if}

<style>
  main {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    overflow: hidden;
    padding: 0.5em 0.8em 0;
    font-size: min(3.7vh, 2.75vw);
    line-height: 1.3;
  }

  @media (orientation: portrait) {
    main {
      font-size: min(2.4vh, 4.6vw);
    }
  }

  .announcement {
    max-height: 30%;
    overflow: hidden;
    padding: 0.25em 0.7em;
    border-radius: 0.4em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1.15em;
    font-weight: 800;
    text-align: center;
  }

  .earlier {
    font-size: 0.85em;
  }

  .stage {
    flex: 1;
    container-type: size;
  }

  .ruler {
    position: absolute;
    width: 10em;
  }
</style>
