import { writeFileSync } from 'node:fs';
import { checkObjects } from './check-objects.ts';
import { checkAddedTime, checkReceipts } from './check-receipts.ts';
import { checkScreens } from './check-screens.ts';
import { runClub } from './people/club.ts';
import { playFriendlyGames } from './people/friends.ts';
import { Cloud } from './runtime/cloud.ts';
import { World } from './world.ts';

const STORMS = 5;
const LOOK_EVERY_MS = 5000;
/** Longer than every retry's wait after a storm. */
const LONGEST_CALM_MS = 90_000;
/** What a crashed object had still to tell a feed is found only by that feed's next check-up. */
const LONGEST_CALM_AFTER_CRASH_MS = 600_000;

/** Storms, each followed by a calm in which nobody does anything, so that no later update covers up for a lost one. */
export function simulate(seed: number): Promise<World> {
  return Cloud.run(seed, async (cloud) => {
    const world = new World(cloud);
    for (const people of [runClub, playFriendlyGames]) people(world, seed).catch((error) => cloud.noteError(error));
    try {
      for (let storms = 0; storms < STORMS; storms++) {
        const { crashes } = cloud;
        await storm(world);
        await reachAgreement(world, cloud.crashes > crashes ? LONGEST_CALM_AFTER_CRASH_MS : LONGEST_CALM_MS);
      }
      return world;
    } catch (cause) {
      throw new Error(`${(cause as Error).message}\nReplay it with PAWNHALL_SEED=${seed}`, { cause });
    } finally {
      if (process.env.PAWNHALL_TRACE) writeFileSync(process.env.PAWNHALL_TRACE, cloud.trace.join('\n'));
    }
  });
}

async function storm(world: World): Promise<void> {
  const { timeline, faults, dice } = world.cloud;
  world.isResting = false;
  faults.startStorm();
  for (let seconds = dice.between(10, 50); seconds > 0; seconds--) {
    await timeline.pass(1000);
    if (faults.strikes('deploy', '')) world.cloud.deploy();
  }
  // What was begun last must meet faults too.
  world.isResting = true;
  await timeline.pass(2000);
  faults.stop();
  world.cloud.note('calm');
}

export async function reachAgreement(world: World, withinMs = LONGEST_CALM_MS): Promise<void> {
  const { cloud } = world;
  for (let calmMs = 0; ; calmMs += LOOK_EVERY_MS) {
    await cloud.timeline.pass(LOOK_EVERY_MS);
    if (cloud.errors.length > 0) throw cloud.errors[0];
    try {
      checkObjects(cloud);
      checkScreens(world);
      checkAddedTime(world);
      break;
    } catch (disagreement) {
      if (calmMs >= withinMs) throw disagreement;
    }
  }
  checkReceipts(world);
}
