import { equalBytes } from '@noble/ciphers/utils.js';
import type { DeviceId } from '../engine/log/log';
import { isSecretTooLarge, type Seal } from '../engine/secrets/seal';
import type { Handover } from '../engine/timeline/standing';
import { mayHoldSecrets } from './custody';
import { getAck, listDueHandovers, unwrapSecrets, wrapSecrets } from './handover';
import type { BattleClient } from './battle-client';

/** In characters of JSON. A payload holds more only where it is a single secret. */
const MAX_BATCH_LENGTH = 80_000;

export interface SecretTransferOptions {
  table: BattleClient;
  listReachable: () => DeviceId[];
  /** Sends once, and may lose the message. */
  send: (to: DeviceId, message: Uint8Array) => void;
  /** Stores this phone's secrets, and resolves to whether that worked. */
  save: () => Promise<boolean>;
}

interface Delivery {
  acknowledged: Set<Seal>;
  /** It is sent again unchanged, so a late acknowledgement still counts. */
  inFlight?: { payload: Uint8Array; seals: Seal[] };
}

/** Sends a seat's secrets to its successor or a teammate, until that phone has stored them. */
export class SecretTransfer {
  /** By identity, so that a phone that left a team and returned is sent everything again. */
  private readonly deliveries = new WeakMap<Handover, Delivery>();

  constructor(private readonly options: SecretTransferOptions) {}

  /** Sends what is newly due. With `resend`, also what has not been acknowledged. */
  dispatch({ resend = false } = {}): void {
    const { listReachable, send } = this.options;
    for (const [handover, delivery] of this.listDeliveries()) {
      this.deleteDelivered(handover, delivery);
      if (!listReachable().includes(handover.to) || (delivery.inFlight && !resend)) continue;
      delivery.inFlight ??= this.createPayload(handover, delivery.acknowledged);
      if (delivery.inFlight) send(handover.to, delivery.inFlight.payload);
    }
  }

  async receive(from: DeviceId, message: Uint8Array): Promise<void> {
    const { table, send, save } = this.options;
    for (const [, delivery] of this.listDeliveries()) {
      const { inFlight, acknowledged } = delivery;
      if (!inFlight || !equalBytes(getAck(inFlight.payload), message)) continue;
      for (const seal of inFlight.seals) acknowledged.add(seal);
      delivery.inFlight = undefined;
      this.dispatch();
      return;
    }
    // The sender deletes what is acknowledged, so this phone's own log must give it the seat.
    if (!unwrapSecrets(table.dealer, message, (seat) => mayHoldSecrets(table, seat))) return;
    table.notifySecretsArrived();
    if (await save()) send(from, getAck(message));
  }

  private listDeliveries(): [Handover, Delivery][] {
    const { timeline, device, dealer } = this.options.table;
    return listDueHandovers(timeline.standing.handovers, device, dealer).map((handover) => {
      const delivery = this.deliveries.get(handover) ?? { acknowledged: new Set<Seal>() };
      this.deliveries.set(handover, delivery);
      return [handover, delivery];
    });
  }

  private deleteDelivered({ seat }: Handover, { acknowledged }: Delivery): void {
    const { table, save } = this.options;
    const held = [...acknowledged].filter((seal) => seal in table.dealer.secrets.openings);
    if (held.length === 0 || mayHoldSecrets(table, seat)) return;
    table.dealer.deleteOpenings(held);
    void save();
  }

  private createPayload(handover: Handover, acknowledged: Set<Seal>): Delivery['inFlight'] {
    const { dealer } = this.options.table;
    const { openings } = dealer.secrets;
    let length = 0;
    const seals = dealer
      .listSeals(handover.seat)
      // Format 1 sealed values of any size. A successor is asked to load such a deck again.
      .filter((seal) => !acknowledged.has(seal) && !isSecretTooLarge(openings[seal]?.value))
      .filter((seal, index) => {
        length += JSON.stringify(openings[seal]).length;
        return index === 0 || length <= MAX_BATCH_LENGTH;
      });
    return seals.length > 0 ? { seals, payload: wrapSecrets(dealer, handover, seals) } : undefined;
  }
}
