import {
  type Candidate,
  compactSdp,
  type CompactSdp,
  createRemoteCandidates,
  createTransportLines,
  decodeSdp,
  encodeSdp,
  formatSdp,
} from '../compact-sdp';
import { gatherCandidates, RtcChannel } from '../rtc';
import type { Attempt, PortListener, RejoinDriver, Spare } from './driver';
import { PORT_COUNT, type Row } from './port-code';

/** The longest that browsers grant. */
const CERTIFICATE_LIFETIME_MS = 365 * 24 * 3600_000;
/** Firefox sends one check every 20 ms on each connection, so the rows are spread over several. */
const ROWS_PER_CONNECTION = 7;

interface CandidateStats {
  port: number;
  priority: number;
}

interface CandidatePair {
  isSucceeded: boolean;
  local: CandidateStats;
  remote: CandidateStats;
}

/** Firefox reports neither the checks that precede an answer, nor success before nomination. */
const isFirefox = (): boolean => /\bGecko\/\d/.test(navigator.userAgent);

async function listCandidatePairs(connection: RTCPeerConnection): Promise<CandidatePair[]> {
  const report = await connection.getStats();
  const findCandidate = (id: string): CandidateStats | undefined =>
    report.get(id) as CandidateStats | undefined;
  return [...(report.values() as Iterable<RTCIceCandidatePairStats>)].flatMap((stats) => {
    if (stats.type !== 'candidate-pair') return [];
    const local = findCandidate(stats.localCandidateId);
    const remote = findCandidate(stats.remoteCandidateId);
    return local && remote ? [{ isSucceeded: stats.state === 'succeeded', local, remote }] : [];
  });
}

async function closeOnError<T>(resource: { close(): void }, task: () => Promise<T>): Promise<T> {
  try {
    return await task();
  } catch (error) {
    resource.close();
    throw error;
  }
}

function requireCandidates(sdp: CompactSdp): CompactSdp {
  if (sdp.candidates.length === 0) throw new Error('ICE gathering found no UDP candidate');
  return sdp;
}

function createSpare(certificate: RTCCertificate, onCheck: () => void): Promise<Spare> {
  const channel = new RtcChannel({ certificates: [certificate] });
  channel.connection.addEventListener('iceconnectionstatechange', onCheck, { once: true });
  return closeOnError(channel, async () => ({
    channel,
    sdp: requireCandidates(decodeSdp(await channel.createLocalSdp())),
    accept: (answer, remoteSetup) => channel.setRemoteSdp(encodeSdp(answer), 'answer', remoteSetup),
  }));
}

/** Stats may hide an address, but not its port. */
function filterByPort({ candidates }: CompactSdp, { port }: CandidateStats): Candidate[] {
  const matches = candidates.filter((candidate) => candidate.port === port);
  return matches.length > 0 ? matches : candidates;
}

function createAttempt(certificate: RTCCertificate, spare: CompactSdp): Promise<Attempt> {
  const channel = new RtcChannel({ certificates: [certificate] });
  const { connection } = channel;
  return closeOnError(channel, async () => {
    await channel.setRemoteSdp(encodeSdp(spare), 'offer');
    const sdp = requireCandidates(decodeSdp(await channel.createLocalSdp()));
    return {
      sdp,
      channel,
      get isFailed() {
        return ['disconnected', 'failed', 'closed'].includes(connection.iceConnectionState);
      },
      async findPath() {
        if (connection.iceConnectionState === 'checking' && !isFirefox()) return undefined;
        const pair = (await listCandidatePairs(connection)).find(({ isSucceeded }) => isSucceeded);
        return (
          pair && { local: filterByPort(sdp, pair.local), remote: filterByPort(spare, pair.remote) }
        );
      },
    };
  });
}

/** Two addresses of a phone may use the same port number, but they differ in priority. */
const getSocketKey = ({ priority, port }: CandidateStats): string => `${priority} ${port}`;

function createListener(): Promise<PortListener> {
  // Without bundling, each media section has a port of its own. None of them carries media.
  const connection = new RTCPeerConnection({ bundlePolicy: 'max-compat' });
  return closeOnError(connection, async () => {
    for (let index = 0; index < PORT_COUNT; index++) {
      connection.addTransceiver('audio', { direction: 'inactive' });
    }
    const [header = '', ...sections] = (await gatherCandidates(connection)).split(/^(?=m=)/m);
    const portIndexes = new Map<string, number>();
    sections.forEach((section, index) => {
      for (const [, priority, port] of section.matchAll(
        /^a=candidate:\S+ 1 udp (\d+) \S+ (\d+)/gim,
      )) {
        portIndexes.set(getSocketKey({ priority: Number(priority), port: Number(port) }), index);
      }
    });
    let sources: string[] = [];
    return {
      ports: sections.map((section) => requireCandidates(compactSdp(section + header))),
      async readRows() {
        const pairs = Map.groupBy(await listCandidatePairs(connection), ({ remote }) =>
          getSocketKey(remote),
        );
        sources = [...new Set([...sources.filter((key) => pairs.has(key)), ...pairs.keys()])];
        return sources.map((key) => {
          const row = pairs
            .get(key)
            ?.flatMap(({ local }) => portIndexes.get(getSocketKey(local)) ?? []);
          return [...new Set(row)].sort((a, b) => a - b);
        });
      },
      close: () => connection.close(),
    };
  });
}

/** An offer with one media section, and so one source port, for each row. */
function createRowOffer(ports: readonly CompactSdp[], rows: Row[]): string {
  const sections = rows.flatMap((row, rowIndex) => {
    const targets = ports.filter((_, index) => row.includes(index));
    const candidates = targets.flatMap((target, index) =>
      createRemoteCandidates(target, rowIndex * row.length + index),
    );
    return [
      'm=audio 9 UDP/TLS/RTP/SAVPF 0',
      // The sections of a listener share their credentials.
      ...targets.slice(0, 1).flatMap((target) => createTransportLines(target, 'active')),
      `a=mid:${rowIndex}`,
      'a=inactive',
      'a=rtcp-mux',
      'a=rtpmap:0 PCMU/8000',
      ...candidates.map(({ candidate = '' }) => `a=${candidate}`),
    ];
  });
  return formatSdp(sections);
}

function sendRows(ports: readonly CompactSdp[], rows: Row[]): () => void {
  const connections: RTCPeerConnection[] = [];
  const stop = (): void => connections.forEach((connection) => connection.close());
  const send = async (start: number): Promise<void> => {
    const connection = new RTCPeerConnection({ bundlePolicy: 'max-compat' });
    connections.push(connection);
    const sdp = createRowOffer(ports, rows.slice(start, start + ROWS_PER_CONNECTION));
    await connection.setRemoteDescription({ type: 'offer', sdp });
    await connection.setLocalDescription();
  };
  for (let start = 0; start < rows.length; start += ROWS_PER_CONNECTION) send(start).catch(stop);
  return stop;
}

export function createRtcDriver(): RejoinDriver {
  const algorithm = { name: 'ECDSA', namedCurve: 'P-256', expires: CERTIFICATE_LIFETIME_MS };
  return {
    createCertificate: () => RTCPeerConnection.generateCertificate(algorithm),
    isCertificate: (value) => value instanceof RTCCertificate,
    canListen: !isFirefox(),
    createSpare,
    createAttempt,
    createListener,
    sendRows,
  };
}
