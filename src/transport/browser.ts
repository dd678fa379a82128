import type { NetSettings, Platform, Room } from './platform';
import { createRtcDriver } from './rejoin/rtc-driver';
import { type LoadSignaling, SignalledRoom } from './room';
import { createRtcDialer } from './rtc';

/** Lockdown Mode and some privacy settings remove it. */
export const hasWebRtc = (): boolean => 'RTCPeerConnection' in globalThis;

const NO_ROOM: Room = {
  state: 'unavailable',
  present: [],
  send: () => undefined,
  tick: () => undefined,
  close: () => undefined,
};

export const createBrowserPlatform = (
  settings: NetSettings,
  loadSignaling: LoadSignaling,
): Platform => ({
  dialer: createRtcDialer(settings),
  rejoinDriver: hasWebRtc() ? createRtcDriver() : undefined,
  openRoom: (options) =>
    hasWebRtc() ? new SignalledRoom(options, settings, loadSignaling) : NO_ROOM,
  uptime: () => performance.now(),
  wallClock: () => Date.now(),
  every(ms, task) {
    const timer = setInterval(task, ms);
    return () => clearInterval(timer);
  },
});
