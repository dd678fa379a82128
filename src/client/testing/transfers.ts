import { SecretTransfer } from '../secret-transfer';

/** The phones' real secret transfers, with the messages between them held until `deliver`. */
export class TransferNetwork {
  messages = [];
  isStorageWorking = true;
  private transfers = new WeakMap();

  /** `listPeers` gives the phones that a phone can reach. */
  constructor(private listPeers) {}

  getTransfer(table) {
    return this.transfers.getOrInsertComputed(
      table,
      () =>
        new SecretTransfer({
          table,
          listReachable: () => this.listPeers(table).map(({ device }) => device),
          send: (to, message) => this.messages.push({ from: table, to, message }),
          save: async () => this.isStorageWorking,
        }),
    );
  }

  async deliver() {
    for (let next; (next = this.messages.shift());) {
      const receiver = this.listPeers(next.from).find(({ device }) => device === next.to);
      if (receiver) await this.getTransfer(receiver).receive(next.from.device, next.message);
    }
  }

  async transferAll(phones) {
    for (const phone of phones) this.getTransfer(phone).dispatch({ resend: true });
    await this.deliver();
  }
}
