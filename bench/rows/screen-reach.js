import { fight, startCount } from '../../e2e/support/count';
import { expectOneFingerprint, invitationOf, join } from '../../e2e/support/phones';
import { percentile, takeTaps, withPhones } from '../browser';

const TURNS = 30;

/** Runs in the page: notes each time that the status line changes. */
function watchStatus() {
  window.changes = [];
  new MutationObserver(() =>
    window.changes.push(performance.timeOrigin + performance.now()),
  ).observe(document.querySelector('main > button [aria-live]'), {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

/** Runs in the page: one end of a bare data channel that echoes, described once it has addresses. */
async function bareEnd(offer) {
  const peer = (window.bare = new RTCPeerConnection());
  const channel = (window.channel = peer.createDataChannel('', { negotiated: true, id: 0 }));
  if (offer) {
    channel.onmessage = ({ data }) => channel.send(data);
    await peer.setRemoteDescription(offer);
  }
  await peer.setLocalDescription();
  while (peer.iceGatheringState !== 'complete') await new Promise((done) => setTimeout(done, 50));
  return peer.localDescription.toJSON();
}

async function ping(answer) {
  const { bare, channel } = window;
  await Promise.all([
    new Promise((open) => (channel.onopen = open)),
    bare.setRemoteDescription(answer),
  ]);
  const times = [];
  while (times.length < 50) {
    const sent = performance.now();
    channel.send('ping');
    await new Promise((echoed) => (channel.onmessage = echoed));
    times.push(performance.now() - sent);
  }
  return times;
}

export default () =>
  withPhones(async (newPhone) => {
    const phones = await Promise.all([newPhone(), newPhone(), newPhone(), newPhone()]);
    const [gm, ...players] = phones;
    await startCount(gm);
    const link = await invitationOf(gm);
    for (const [index, hero] of ['Kaede', 'Hayate', 'Akari'].entries()) {
      await join(players[index], link, hero);
    }
    await expectOneFingerprint(phones);
    for (const phone of phones) await phone.evaluate(watchStatus);

    const delays = [];
    for (let turn = 0; turn < TURNS; turn++) {
      await Promise.all(phones.map(takeTaps));
      await fight(phones, 1);
      await gm.waitForTimeout(400);
      const taps = await Promise.all(phones.map(takeTaps));
      const mover = taps.findIndex((own) => own.length > 0);
      if (mover < 0) break;
      const { clickedAt } = taps[mover].at(-1);
      for (const other of phones.toSpliced(mover, 1)) {
        const shown = await other.waitForFunction(
          (at) => window.changes.find((one) => one > at),
          clickedAt,
        );
        delays.push((await shown.jsonValue()) - clickedAt);
      }
    }

    const answer = await players[0].evaluate(bareEnd, await gm.evaluate(bareEnd));
    const bare = percentile(await gm.evaluate(ping, answer), 0.95);
    return [
      {
        name: `tap to another phone’s screen, 4 phones, p95, beyond a bare ping of ${bare.toFixed(1)} ms`,
        unit: 'ms',
        value: percentile(delays, 0.95) - bare,
        atMost: 33,
      },
    ];
  });
