import { unpack } from '../../transport/codec';
import { message } from '../../transport/messages';
import { syncMessage } from '../replica';

/** A sync message's own type, or else the transport's. */
export function getFrameType(frame) {
  const outer = unpack(message, frame);
  return outer?.type === 'topic' ? unpack(syncMessage, outer.body)?.type : outer?.type;
}

export function recordTraffic(network) {
  const frames = [];
  network.onFrame = (from, to, frame) => {
    const type = getFrameType(frame);
    frames.push({ from: from.name, to: to.name, type, size: frame.length });
  };
  return frames;
}

export const total = (frames) => frames.reduce((sum, { size }) => sum + size, 0);
