<script lang="ts">
  import { forgetExpiredSamples, isSample } from '#lib/club/samples.ts';
  import { formatDay } from '#lib/i18n/format.ts';
  import { t } from '#lib/i18n/t.ts';
  import { forgetPlace, listPlaces, type Place } from '#lib/ui/places.ts';
  import Remembered from './Remembered.svelte';

  forgetExpiredSamples();
  let places = $state.raw(listPlaces());

  function forget(place: Place): void {
    forgetPlace(place);
    places = listPlaces();
  }
</script>

{#if places.length > 0}
  <section class="stack" aria-labelledby="places">
    <h2 id="places">{t('home.places.title')}</h2>
    <ul class="grid" style:--column="18rem">
      {#each places as place (`${place.id} ${place.role}`)}
        <Remembered href={place.href} name={place.name} onforget={() => forget(place)}>
          <div>
            <strong>{place.name}</strong>
            <p class="muted small">{t(`home.places.${place.kind}`, { role: place.role })}</p>
            {#if isSample(place.id)}<p class="muted small">{t('home.sample.note')}</p>{/if}
            {#if place.date}<p class="muted small">{formatDay(place.date)}</p>{/if}
          </div>
        </Remembered>
      {/each}
    </ul>
  </section>
{/if}
