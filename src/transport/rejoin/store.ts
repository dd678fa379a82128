import * as v from 'valibot';
import { pack, unpack } from '../codec';
import type { RejoinDriver } from './driver';
import { advertisement, type Advertisement } from './messages';

/** After this time both phones discard a spare, so that no phone dials last week's addresses. */
export const SPARE_TTL_MS = 12 * 3600_000;

/** One structured-cloneable value for each group. */
export interface RejoinStorage {
  load(): Promise<unknown>;
  save(value: unknown): Promise<void>;
}

const storedSchema = v.object({
  certificate: v.unknown(),
  entries: v.array(
    v.object({ device: v.string(), receivedAt: v.number(), bytes: v.instance(Uint8Array) }),
  ),
});

/** What outlasts a reload: this phone's DTLS certificate, and each member's last advertisement. */
export class RejoinStore {
  private readonly entries = new Map<string, { receivedAt: number; value: Advertisement }>();
  private readonly loaded: Promise<void>;
  private certificate: Promise<RTCCertificate> | undefined;

  constructor(
    private readonly storage: RejoinStorage,
    private readonly driver: RejoinDriver,
    private readonly wallClock: () => number,
  ) {
    // Without storage, a phone can still rejoin until it reloads.
    this.loaded = this.load().catch(() => undefined);
  }

  async getCertificate(): Promise<RTCCertificate> {
    await this.loaded;
    return (this.certificate ??= this.driver.createCertificate());
  }

  getAdvertisement(device: string): Advertisement | undefined {
    const entry = this.entries.get(device);
    return entry && this.isFresh(entry) ? entry.value : undefined;
  }

  async setAdvertisement(device: string, value: Advertisement): Promise<void> {
    await this.loaded;
    this.entries.set(device, { receivedAt: this.wallClock(), value });
    await this.save();
  }

  /** Moves a spare that may be used up to the end, so that the next page load tries another first. */
  demoteSpare(device: string, ufrag: string): void {
    const entry = this.entries.get(device);
    if (!entry || entry.value.spares.length < 2) return;
    const spares = entry.value.spares.toSorted(
      (a, b) => Number(a.ufrag === ufrag) - Number(b.ufrag === ufrag),
    );
    entry.value = { ...entry.value, spares };
    void this.save();
  }

  private isFresh({ receivedAt }: { receivedAt: number }): boolean {
    return Math.abs(this.wallClock() - receivedAt) < SPARE_TTL_MS;
  }

  /** A certificate is kept only with the advertisements of the members that know it. */
  private async load(): Promise<void> {
    const { certificate, entries } = v.parse(storedSchema, await this.storage.load());
    if (!this.driver.isCertificate(certificate)) return;
    if (certificate.expires < this.wallClock() + SPARE_TTL_MS) return;
    for (const { device, receivedAt, bytes } of entries.filter((entry) => this.isFresh(entry))) {
      const value = unpack(advertisement, bytes);
      if (value) this.entries.set(device, { receivedAt, value });
    }
    if (this.entries.size > 0) this.certificate = Promise.resolve(certificate);
  }

  private async save(): Promise<void> {
    try {
      const certificate = await this.getCertificate();
      const entries = [...this.entries]
        .filter(([, entry]) => this.isFresh(entry))
        .map(([device, { receivedAt, value }]) => ({
          device,
          receivedAt,
          bytes: pack(advertisement, value),
        }));
      await this.storage.save({ certificate, entries });
    } catch {
      // The entries in memory still serve until a reload.
    }
  }
}
