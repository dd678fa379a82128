import { Backoff } from '../backoff';
import type { CompactSdp } from '../compact-sdp';
import type { Members, RejoinContext } from './context';
import type { Attempt, Path } from './driver';
import type { Advertisement, SpareAnswer } from './messages';
import { encodeRows } from './port-code';

const RESPONSE_TIMEOUT_MS = 10_000;
/** How long an attempt whose spare has responded waits for a scan. */
const ATTEMPT_TTL_MS = 300_000;
/** The delay between two attempts is this fraction of the time that the member has been away. */
const RETRY_DELAY_RATIO = 0.1;
const MIN_RETRY_DELAY_MS = 1000;
const MAX_RETRY_DELAY_MS = 30_000;
/** A little more than the time from sending rows to an open channel. */
const SEND_INTERVAL_MS = 1500;
/** How often the rows go to one spare before the next is tried. */
const SENDS_PER_TURN = 2;
const SEND_DURATION_MS = 6000;
const MAX_RESEND_DELAY_MS = 120_000;
/** Keeps the QR code small enough to scan from a phone's screen. */
const MAX_ANSWERS = 6;

/** An answer, with the member whose spare it fits. */
export type AddressedAnswer = SpareAnswer & { device: string };

/** One spare of a member that is away. */
interface Target {
  device: string;
  advertisement: Advertisement;
  spare: CompactSdp;
  awaySince: number;
  dueAt: number;
  isBusy: boolean;
  dial?: Dial | undefined;
}

interface Dial {
  attempt: Attempt;
  startedAt: number;
  path?: Path | undefined;
  sendCount: number;
  resend: Backoff;
  sending?: { stop: () => void; until: number } | undefined;
}

/** The half that comes back: it answers the stored spares of the members that are away. */
export class Redialer {
  private readonly targets = new Map<string, Target>();
  private nextSendAt = -Infinity;

  constructor(
    private readonly context: RejoinContext,
    /** Called when a spare responds, and neither its phone nor this one can listen. */
    private readonly onReachable: (device: string) => void,
  ) {}

  /** The answers to the spares that respond. */
  listAnswers(): AddressedAnswer[] {
    const answers = [...this.targets.values()].flatMap(({ device, spare, dial }) => {
      if (!dial?.path) return [];
      const ice = { ...dial.attempt.sdp, candidates: dial.path.local };
      return [{ device, spare: spare.ufrag, ice }];
    });
    // Every member's first spare comes before any second one.
    const firsts = answers.filter(({ device }, index) => answers[index - 1]?.device !== device);
    return [...new Set([...firsts, ...answers])].slice(0, MAX_ANSWERS);
  }

  tick(members: Members): void {
    const now = this.context.uptime();
    this.updateTargets(members, now);
    for (const target of this.targets.values()) {
      const { dial } = target;
      if (dial?.sending && now > dial.sending.until) stopSending(dial);
      const timeoutMs = dial?.path ? ATTEMPT_TTL_MS : RESPONSE_TIMEOUT_MS;
      if (dial && (dial.attempt.isFailed || now - dial.startedAt > timeoutMs)) this.abort(target);
      else if (!target.isBusy && !dial?.path && now >= target.dueAt) void this.advance(target);
    }
    this.sendNext();
  }

  /** Dials as often as if the members had gone away just now. */
  resetBackoff(): void {
    const now = this.context.uptime();
    for (const target of this.targets.values()) target.awaySince = target.dueAt = now;
  }

  close(): void {
    this.tick(new Map());
  }

  private updateTargets(members: Members, now: number): void {
    const obsolete = new Set(this.targets.keys());
    for (const [device, { route }] of members) {
      const advertisement = route === 'away' && this.context.store.getAdvertisement(device);
      if (!advertisement) continue;
      for (const spare of advertisement.spares) {
        const key = `${device} ${spare.password}`;
        if (obsolete.delete(key)) continue;
        this.targets.set(key, {
          device,
          advertisement,
          spare,
          awaySince: now,
          dueAt: now,
          isBusy: false,
        });
      }
    }
    for (const [key, target] of this.targets) {
      if (!obsolete.has(key)) continue;
      this.abort(target);
      this.targets.delete(key);
    }
  }

  private isCurrent(target: Target): boolean {
    return [...this.targets.values()].includes(target);
  }

  private async advance(target: Target): Promise<void> {
    target.isBusy = true;
    try {
      const dial = target.dial ?? (await this.startDial(target));
      dial.path = await dial.attempt.findPath();
      if (dial.path && this.isCurrent(target)) {
        const canEitherListen = this.context.driver.canListen || target.advertisement.listener;
        if (canEitherListen) this.sendNext();
        else this.onReachable(target.device);
      }
    } catch {
      // The phone has no network, or the browser allows no more connections.
      this.abort(target);
    }
    target.isBusy = false;
  }

  private async startDial(target: Target): Promise<Dial> {
    const { driver, store, uptime, onOpen } = this.context;
    const attempt = await driver.createAttempt(await store.getCertificate(), target.spare);
    const resend = new Backoff(SEND_INTERVAL_MS, MAX_RESEND_DELAY_MS);
    const dial: Dial = (target.dial = { attempt, startedAt: uptime(), sendCount: 0, resend });
    if (!this.isCurrent(target)) attempt.channel.close();
    void attempt.channel.opened.then((isOpen) => {
      stopSending(dial);
      if (!isOpen) return;
      target.dial = undefined;
      target.dueAt = uptime() + RESPONSE_TIMEOUT_MS;
      // This link makes the other members reachable as soon as their statuses arrive.
      this.nextSendAt = uptime() + SEND_DURATION_MS;
      onOpen(attempt.channel);
    });
    return dial;
  }

  private abort(target: Target): void {
    const now = this.context.uptime();
    target.dial?.attempt.channel.close();
    target.dial = undefined;
    const delayMs = Math.max(MIN_RETRY_DELAY_MS, (now - target.awaySince) * RETRY_DELAY_RATIO);
    target.dueAt = now + Math.min(MAX_RETRY_DELAY_MS, delayMs);
  }

  /** Sends to one spare at a time: one link suffices, and the other spares remain as fallbacks. */
  private sendNext(): void {
    const now = this.context.uptime();
    if (now < this.nextSendAt) return;
    const [target] = [...this.targets.values()]
      .filter(
        ({ advertisement, dial }) => advertisement.listener && dial?.path && dial.resend.isDue(now),
      )
      .sort((a, b) => countTurns(a) - countTurns(b));
    if (!target?.dial) return;
    const { device, spare, dial, advertisement } = target;
    const { slot, listener = [] } = advertisement;
    dial.sendCount++;
    dial.resend.tried(now);
    const rows = encodeRows(dial.attempt.sdp, { slot, key: spare.password });
    if (!rows) return;
    this.context.store.demoteSpare(device, spare.ufrag);
    const ports = listener.map((port) => selectAddresses(port, dial.path));
    this.nextSendAt = now + SEND_INTERVAL_MS;
    stopSending(dial);
    dial.sending = {
      stop: this.context.driver.sendRows(ports, rows),
      until: now + SEND_DURATION_MS,
    };
  }
}

const countTurns = ({ dial }: Target): number =>
  Math.floor((dial?.sendCount ?? 0) / SENDS_PER_TURN);

function stopSending(dial: Dial): void {
  dial.sending?.stop();
  dial.sending = undefined;
}

/** Checks to the addresses that did not respond would only delay the others. */
function selectAddresses(port: CompactSdp, path: Path | undefined): CompactSdp {
  const candidates = port.candidates.filter(({ address }) =>
    path?.remote.some((candidate) => candidate.address === address),
  );
  return candidates.length > 0 ? { ...port, candidates } : port;
}
