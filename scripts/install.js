// Installs what a fresh clone lacks. With --browser, also what the browser tests need.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { findProgram, isLinuxRoot, npm, run } from './system.js';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  // Without the `prepare` script, which would build: whoever needs a build makes it afterwards.
  npm('ci', '--include=dev', '--ignore-scripts');
}

if (process.argv.includes('--browser')) {
  if (isLinuxRoot && findProgram('apt-get')) {
    const packages = [
      ...['chromium', 'chromium-headless-shell', 'iproute2', 'nftables', 'fonts-noto-cjk'],
      ...['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth', 'dbus-x11'],
      ...['gstreamer1.0-plugins-good', 'gstreamer1.0-plugins-bad'],
    ];
    if (spawnSync('dpkg', ['--status', ...packages]).status !== 0) {
      run('apt-get', ['update']);
      run('apt-get', ['install', '-y', ...packages], { DEBIAN_FRONTEND: 'noninteractive' });
    }
  } else if (!findProgram('chromium')) {
    npm('exec', 'playwright', 'install', 'chromium');
  }
}
