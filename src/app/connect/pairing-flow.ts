import { type Accessor, createSignal, onCleanup, untrack } from 'solid-js';
import type { Text } from '../../engine/text';
import type { Member } from '../../sync/group-state';
import { getGroupId, type Invitation } from '../../transport/invitation';
import {
  answerPairing,
  CODE_TTL_MS,
  offerPairing,
  type PairingOffer,
} from '../../transport/pairing';
import { PairingError } from '../../transport/pairing-code';
import type { Channel, Dialer } from '../../transport/platform';
import { explainPairing } from './pairing-problems';

export interface PairingStep {
  name: 'scanning' | 'answering' | 'connecting';
  /** What this phone shows: an answer, or while scanning a first code if it is at the table. */
  code?: string;
}

export interface PairingFlow {
  step: Accessor<PairingStep>;
  problem: Accessor<Text | undefined>;
  start: () => void;
  take: (code: string) => void;
}

/** Between members, a first code may also answer a spare offer of the phone that scans it. */
export interface OneScan {
  /** The members for whom this phone's code suffices. */
  listScanners: () => Member[];
  extendCode: (code: string) => string;
  /** Resolves to whether a channel opened. Returns undefined if a second scan is needed. */
  acceptCode: (code: string) => Promise<boolean> | undefined;
  onRejoined: () => void;
}

export interface PairingFlowOptions {
  oneScan?: OneScan | undefined;
  dialer: Dialer;
  /** Absent on a phone that joins from the home screen. */
  invitation: Invitation | undefined;
  onPaired: (channel: Channel, invitation: Invitation) => void;
}

/** Either phone may scan first: one that scans a first code answers it, and drops its own. */
export function createPairingFlow(options: PairingFlowOptions): PairingFlow {
  const { dialer, invitation, oneScan, onPaired } = options;
  const [step, setStep] = createSignal<PairingStep>({ name: 'scanning' });
  const [problem, setProblem] = createSignal<Text>();
  let round = new AbortController();
  let offer: PairingOffer | undefined;
  let isTaking = false;
  /** An answer that failed stays in view, and must not replace the reason with "stale". */
  let spent: string | undefined;
  onCleanup(() => round.abort());

  /** What a round opened is cancelled with it, even if it opens only afterwards. */
  function own<T extends { cancel(): void }>(signal: AbortSignal, opened: T): T {
    if (signal.aborted) opened.cancel();
    signal.throwIfAborted();
    signal.addEventListener('abort', () => opened.cancel());
    return opened;
  }

  function newRound(): void {
    round.abort();
    round = new AbortController();
    offer = undefined;
    isTaking = false;
    setStep({ name: 'scanning' });
    const { signal } = round;
    showCode(signal).catch((error: unknown) => signal.aborted || setProblem(explainPairing(error)));
  }

  async function showCode(signal: AbortSignal): Promise<void> {
    if (!invitation) return;
    offer = own(signal, await offerPairing(dialer, invitation));
    if (step().name === 'scanning') setStep({ name: 'scanning', code: offer.code });
    const expiry = setTimeout(() => isTaking || newRound(), CODE_TTL_MS);
    own(signal, { cancel: () => clearTimeout(expiry) });
  }

  function startConnecting(code: string): void {
    spent = code;
    setProblem(undefined);
    setStep({ name: 'connecting' });
  }

  async function pair(code: string, signal: AbortSignal): Promise<void> {
    const rejoining = oneScan?.acceptCode(code);
    if (rejoining) {
      startConnecting(code);
      if (!(await rejoining)) throw new PairingError('unreachable');
      if (!signal.aborted) oneScan?.onRejoined();
    } else if (invitation && offer?.isAnsweredBy(code)) {
      startConnecting(code);
      onPaired(await offer.accept(code), invitation);
    } else {
      const answer = own(
        signal,
        await answerPairing(dialer, code, invitation && getGroupId(invitation)),
      );
      setProblem(undefined);
      setStep({ name: 'answering', code: answer.code });
      const joined = await answer.joined;
      onPaired(joined.channel, joined.invitation);
    }
  }

  return {
    step,
    problem,
    start() {
      setProblem(undefined);
      newRound();
    },
    take(code) {
      if (isTaking || code === spent) return;
      isTaking = true;
      const { signal } = round;
      pair(code, signal).catch((error: unknown) => {
        if (signal.aborted) return;
        isTaking = false;
        setProblem(explainPairing(error));
        if (untrack(step).name !== 'scanning') newRound();
      });
    },
  };
}
