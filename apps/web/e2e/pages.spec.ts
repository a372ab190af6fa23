import { TestClub } from './club/helpers.ts';
import { expect, expectAccessible, PHONE, test } from './harness/index.ts';
import { AREAS, tour } from './tour.ts';

for (const [area, routes] of Object.entries(AREAS))
  test(`every ${area} page passes axe on a phone, light and dark, and asks nothing of a third party`, async ({
    server,
    newDevice,
  }) => {
    const phone = await newDevice(PHONE);
    const origins = new Set();
    phone.on('request', (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin));
    await tour(phone, await TestClub.create(server.url), routes, () => expectAccessible(phone));
    expect([...origins]).toEqual([server.url]);
  });
