import { startCount } from './support/count';
import { button, invitationOf } from './support/phones';
import { inspect, test } from './support/screens';

const tag = '@screens';

test('inviting, pairing and joining meet the standard', { tag }, async ({ newPhone }) => {
  const [host, guest] = [await newPhone(), await newPhone()];
  await startCount(host);
  const link = await invitationOf(host);
  await button(host, 'Invite').click();
  await host.getByRole('img', { name: 'QR code' }).waitFor();
  await inspect(host, 'invite');
  await button(host, 'Pair by QR').click();
  const code = await host.getByLabel('This phone’s code').inputValue();
  await inspect(host, 'pairing offer');

  await guest.goto('./');
  await button(guest, 'Join a table').click();
  await guest.getByLabel('Paste their code').fill(code);
  await inspect(guest, 'scan');
  await button(guest, 'OK').click();
  await guest.getByRole('img', { name: 'QR code' }).waitFor();
  await inspect(guest, 'pairing answer');

  await host.close();
  await guest.goto(link);
  await guest.getByText('Nobody answers').waitFor();
  await inspect(guest, 'joining');
});

/** Runs in the page: gives it a camera that sees plain grey. */
function fakeCamera() {
  navigator.mediaDevices.getUserMedia = async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    const stream = canvas.captureStream();
    Object.assign(canvas.getContext('2d'), { fillStyle: 'grey' }).fillRect(0, 0, 640, 480);
    return stream;
  };
}

test(
  'the viewfinder meets the standard, alone and beside a code',
  { tag },
  async ({ newPhone }) => {
    const page = await newPhone();
    await page.addInitScript(fakeCamera);
    await page.goto('./');
    await button(page, 'Join a table').click();
    await page.getByLabel('Camera').waitFor();
    await inspect(page, 'scan with a camera');

    await startCount(page);
    await button(page, 'Invite').click();
    await button(page, 'Pair by QR').click();
    await page.getByLabel('Camera').waitFor();
    await inspect(page, 'pairing with a camera');
  },
);
