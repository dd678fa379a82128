// Sound and haptics. Every sound is a short glide of one oscillator, so nothing is downloaded.
import { vibrate } from '../../../ui/haptics';
import { untrack } from 'solid-js';
import { createStored } from '../../../ui/stored';

interface Cue {
  wave: OscillatorType;
  hertz: [from: number, to: number];
  seconds: number;
  buzz?: VibratePattern;
}

const CUES = {
  count: { wave: 'sine', hertz: [440, 440], seconds: 0.12, buzz: 15 },
  go: { wave: 'triangle', hertz: [880, 880], seconds: 0.4, buzz: 70 },
  play: { wave: 'triangle', hertz: [700, 1400], seconds: 0.08, buzz: 10 },
  opposing: { wave: 'triangle', hertz: [420, 280], seconds: 0.08 },
  beaten: { wave: 'square', hertz: [240, 110], seconds: 0.18, buzz: [35, 30, 35] },
  halt: { wave: 'sine', hertz: [990, 330], seconds: 0.4, buzz: 90 },
  legal: { wave: 'sine', hertz: [1200, 1200], seconds: 0.03 },
  accident: { wave: 'sawtooth', hertz: [180, 45], seconds: 0.6, buzz: [120, 50, 200] },
  hurt: { wave: 'sawtooth', hertz: [300, 70], seconds: 0.25, buzz: 80 },
} satisfies Record<string, Cue>;

const VOLUME = 0.12;
/** An exponential ramp cannot reach 0. */
const SILENCE = 0.001;

export const [sound, setSound] = createStored('danmaku sound', { on: true });

let audio: AudioContext | undefined;

/** Call from a tap: browsers let sound start only there. */
export function wakeSound(): void {
  if (!sound.on || !('AudioContext' in globalThis)) return;
  // By default iOS mutes Web Audio with the silent switch, and an iPhone cannot vibrate instead.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'playback';
  void (audio ??= new AudioContext()).resume();
}

export function cue(name: keyof typeof CUES): void {
  const { wave, hertz, seconds, buzz }: Cue = CUES[name];
  if (buzz) vibrate(buzz);
  if (!untrack(() => sound.on) || audio?.state !== 'running') return;

  const [start, end] = [audio.currentTime, audio.currentTime + seconds];
  const tone = new OscillatorNode(audio, { type: wave });
  const volume = new GainNode(audio);
  tone.frequency.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1], end);
  volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, end);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}
