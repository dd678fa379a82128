import { writeFileSync } from 'node:fs';

const WIDTH = 640;
const HEIGHT = 480;
const GREY = 128;

/** Chromium's fake camera: a video file of one frame, which it reads again for every picture. */
export class FakeCamera {
  constructor(private readonly file) {
    this.flags = [
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${file}`,
    ];
    this.write(Buffer.alloc(WIDTH * HEIGHT, GREY), 'w');
  }

  /** Holds the QR code on another phone's screen before the lens: askew, dim and a little blurred. */
  async pointAt(page) {
    const screenshot = await page.getByRole('img', { name: 'QR code' }).screenshot();
    const brightness = await page.evaluate(photograph, {
      png: screenshot.toString('base64'),
      size: [WIDTH, HEIGHT],
    });
    this.write(Buffer.from(brightness, 'latin1'));
  }

  lookAway() {
    this.write(Buffer.alloc(WIDTH * HEIGHT, GREY));
  }

  /** In place, since the browser has the file open. */
  private write(brightness, flag = 'r+') {
    const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`);
    const colour = Buffer.alloc((WIDTH * HEIGHT) / 2, GREY);
    writeFileSync(this.file, Buffer.concat([header, brightness, colour]), { flag });
  }
}

async function photograph({ png, size: [width, height] }) {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(width, height).getContext('2d');
  canvas.fillStyle = '#444';
  canvas.fillRect(0, 0, width, height);
  canvas.translate(width / 2, height / 2);
  canvas.rotate(0.12);
  canvas.filter = 'contrast(0.7) blur(0.6px)';
  canvas.drawImage(picture, -170, -170, 340, 340);
  const reds = canvas.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 0);
  return Array.from(reds, (red) => String.fromCharCode(red)).join('');
}
