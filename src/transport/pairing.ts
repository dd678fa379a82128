import { uint32 } from 'lib0/random';
import { decodeSdp } from './compact-sdp';
import { getGroupId, makeInvitationLink, parseInvitation, type Invitation } from './invitation';
import { makePairingCode, PairingError, parsePairingCode } from './pairing-code';
import type { Call, Channel, Dialer } from './platform';

const CONNECTING_MS = 10_000;
/** How long the first code may wait for the second. */
export const CODE_TTL_MS = 300_000;

/** The side that is at the table: it shows the first code and scans the second. */
export interface PairingOffer {
  code: string;
  /** False for another phone's first code. Throws for any code that is no use. */
  isAnsweredBy(code: string): boolean;
  accept(answerCode: string): Promise<Channel>;
  /** Does nothing once a channel has been handed over. */
  cancel(): void;
}

/** The side that joins: it has scanned the first code and shows the second. */
export interface PairingAnswer {
  code: string;
  /** Give the channel to the group's mesh, which may be opened only now. */
  joined: Promise<{ invitation: Invitation; channel: Channel }>;
  cancel(): void;
}

export async function offerPairing(dialer: Dialer, invitation: Invitation): Promise<PairingOffer> {
  const offer = withAddress(await dialer.offer());
  const { sdp, channel } = offer;
  const call = uint32();
  let state: 'shown' | 'answered' | 'paired' | 'cancelled' = 'shown';
  const cancel = (): void => {
    if (state === 'paired') return;
    state = 'cancelled';
    channel.close();
  };

  function answerIn(code: string): Uint8Array | undefined {
    const theirs = parsePairingCode(code);
    if (theirs.type === 'offer' && theirs.call === call) throw new PairingError('own-code');
    if (theirs.type === 'offer') return undefined;
    if (theirs.call !== call || state !== 'shown') throw new PairingError('stale');
    return theirs.sdp;
  }

  return {
    code: makePairingCode({
      type: 'offer',
      call,
      group: getGroupId(invitation),
      sdp,
      rejoin: undefined,
    }),
    cancel,
    isAnsweredBy: (code) => answerIn(code) !== undefined,
    async accept(answerCode) {
      const answer = answerIn(answerCode);
      if (!answer) throw new PairingError('wrong-step');
      await offer.accept(answer).catch(damaged);
      state = 'answered';
      const timer = setTimeout(cancel, CONNECTING_MS);
      const opened = await channel.opened;
      clearTimeout(timer);
      if (!opened) throw new PairingError('unreachable');
      state = 'paired';
      // The key travels only here, to the phone whose certificate was in the scanned code.
      channel.send(new TextEncoder().encode(makeInvitationLink(invitation, '')));
      return channel;
    },
  };
}

/** With `group`, a code from any other is refused. */
export async function answerPairing(
  dialer: Dialer,
  offerCode: string,
  group?: string,
): Promise<PairingAnswer> {
  const offer = parsePairingCode(offerCode);
  if (offer.type !== 'offer') throw new PairingError('wrong-step');
  if (group !== undefined && offer.group !== group) throw new PairingError('other-table');
  const { sdp, channel } = withAddress(await dialer.answer(offer.sdp).catch(damaged));

  let paired = false;
  const cancel = (): void => {
    if (!paired) channel.close();
  };
  const timer = setTimeout(cancel, CODE_TTL_MS);
  const joined = firstFrame(channel).then((frame) => {
    clearTimeout(timer);
    const invitation = parseInvitation(new TextDecoder().decode(frame));
    paired = invitation !== undefined && getGroupId(invitation) === offer.group;
    if (invitation && paired) return { invitation, channel };
    channel.close();
    throw new PairingError(frame ? 'foreign' : 'unreachable');
  });
  return { code: makePairingCode({ type: 'answer', call: offer.call, sdp }), joined, cancel };
}

function damaged(): never {
  throw new PairingError('damaged');
}

function withAddress<T extends Call>(call: T): T {
  if (decodeSdp(call.sdp).candidates.length > 0) return call;
  call.channel.close();
  throw new PairingError('no-network');
}

/** Leaves the later frames waiting in the channel. */
const firstFrame = (channel: Channel): Promise<Uint8Array | undefined> =>
  new Promise((resolve) => {
    const finish = (frame?: Uint8Array): void => {
      channel.listen(undefined);
      resolve(frame);
    };
    channel.listen({ frame: finish, closed: finish, drained: () => undefined });
  });
