import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findProgram } from '../../scripts/system.js';
import { readServerAddress } from './command';
import { FakeCamera } from './network-camera';
import { test as base, throwOnViolation } from './phones';

/** The web server's address, where scripts/e2e.js has made a private network. */
const lan = process.env.LAN_ADDRESS;
const launcher = join(import.meta.dirname, 'network-browser.sh');
/** Not the headless shell: handsets test Chromium's own profile, permissions and camera. */
const fullChromium = findProgram('chromium') ?? chromium.executablePath();
let lastNumber = 1;

/** A browser of its own, with a profile on disk, a camera and, if it can, its own address. */
class Handset {
  private readonly folder = mkdtempSync(join(tmpdir(), 'entaku-'));
  readonly camera = new FakeCamera(join(this.folder, 'camera.y4m'));
  readonly errors = [];

  constructor(private readonly options) {}

  async connect() {
    const number = ++lastNumber;
    // All workers share the bridge, so each has its own range of addresses.
    this.address = lan.replace(/\d+\.\d+$/, `${test.info().parallelIndex + 1}.${number}`);
    // The namespace lasts as long as this process, which ends with its input.
    this.keeper = spawn('unshare', ['--net', 'sh', '-c', 'echo; exec cat']);
    await once(this.keeper.stdout, 'data');
    const wire = `phone${process.pid % 1e5}-${number}`;
    execFileSync('sh', [
      '-ec',
      `ip link add ${wire} type veth peer name wifi netns ${this.keeper.pid}
       ip link set ${wire} addrgenmode none
       ip link set ${wire} master lan up`,
    ]);
    this.run(`
      ip link set lo up
      ip address add ${this.address}/16 dev wifi
      ip link set wifi addrgenmode none
      ip link set wifi up
      ip route add default dev wifi
      until ip link show wifi | grep -q 'state UP'; do sleep 0.1; done`);
  }

  async switchOn() {
    const { launchOptions, ...options } = this.options;
    this.context = await chromium.launchPersistentContext(join(this.folder, 'profile'), {
      ...options,
      permissions: ['camera', 'local-network-access'],
      args: [...launchOptions.args, ...this.camera.flags],
      executablePath: launcher,
      env: {
        ...process.env,
        BROWSER: fullChromium,
        NAMESPACE_OF: this.keeper?.pid ?? '',
        PID_FILE: join(this.folder, 'pid'),
      },
    });
    await this.context.addInitScript(throwOnViolation);
    this.context.on('weberror', (error) => this.errors.push(error.error().stack));
    [this.page] = this.context.pages();
    return this.page;
  }

  /** As a flat battery does: the browser gets no chance to finish anything. */
  async kill() {
    const closed = once(this.context, 'close');
    this.signal('SIGKILL');
    await closed;
  }

  /** Freezes the whole browser, its network code too, while something else happens. */
  async sleepThrough(meanwhile) {
    this.signal('SIGSTOP');
    await meanwhile().finally(() => this.signal('SIGCONT'));
  }

  /** Moves to another address, once. No socket that the browser has bound is of use afterwards. */
  changeAddress() {
    this.address = this.address.replace(/\d+$/, (number) => `${(Number(number) + 128) % 256}`);
    this.run(`
      ip address flush dev wifi
      ip address add ${this.address}/16 dev wifi
      ip route add default dev wifi`);
  }

  /** Drops the incoming packets that match any of these nftables expressions, and no others. */
  drop(...matches) {
    const rules = matches.map((match) => `${match} drop;`).join(' ');
    const chain = `chain input { type filter hook input priority 0; ${rules} }`;
    this.run(`nft 'flush ruleset; table inet faults { ${chain}; }'`);
  }

  async discard() {
    await this.context?.close();
    this.keeper?.stdin.end();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  private signal(name) {
    process.kill(-Number(readFileSync(join(this.folder, 'pid'), 'utf8')), name);
  }

  private run(script) {
    execFileSync('nsenter', ['--target', String(this.keeper.pid), '--net', 'sh', '-ec', script]);
  }
}

/** `newHandsets(n)` gives phones that can be killed, shown a code, and cut off from each other. */
export const test = base.extend({
  newHandsets: async ({ launchOptions, baseURL, viewport, hasTouch, locale }, use) => {
    test.skip(process.platform === 'win32', 'Needs a POSIX shell');
    const handsets = [];
    await use(async (count, overrides = {}) => {
      const options = {
        launchOptions,
        baseURL,
        viewport,
        hasTouch,
        locale,
        reducedMotion: 'reduce',
        ...overrides,
      };
      const fresh = Array.from({ length: count }, () => new Handset(options));
      handsets.push(...fresh);
      for (const handset of fresh) {
        if (lan) await handset.connect();
        await handset.switchOn();
      }
      return fresh;
    });
    for (const handset of handsets) await handset.discard();
    test.expect(handsets.flatMap(({ errors }) => errors)).toEqual([]);
  },

  /** A second `entaku serve`, which a test may stop. */
  ownServer: async ({ baseURL }, use) => {
    const server = spawn(process.execPath, ['dist-cli/entaku.js', 'serve', '--port', '0'], {
      env: { ...process.env, XDG_DATA_HOME: test.info().outputDir },
    });
    const ended = once(server, 'exit');
    const url = new URL(baseURL);
    url.port = new URL(await readServerAddress(server)).port;
    await use({ baseURL: url.href, stop: () => server.kill() && ended });
    server.kill();
    await ended;
  },
});

export const needsPrivateNetwork = () =>
  test.skip(!lan, 'Cutting links needs Linux, root, iproute2 and nftables');

/** No packet passes between two of these groups. Each phone still reaches the web server. */
export function split(...groups) {
  for (const group of groups) {
    const others = groups.filter((other) => other !== group).flat();
    for (const handset of group)
      handset.drop(...others.map(({ address }) => `ip saddr ${address}`));
  }
}

export const blackOut = (handsets) => handsets.forEach((handset) => handset.drop('iifname wifi'));

export const heal = (handsets) => handsets.forEach((handset) => handset.drop());
