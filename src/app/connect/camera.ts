import { type Accessor, createSignal, onCleanup } from 'solid-js';

export interface Camera {
  state: 'asking' | 'on' | 'refused' | 'missing' | 'declined';
  stream?: MediaStream;
}

/** Async, so that it rejects where `mediaDevices` is absent, as in Lockdown Mode. */
const requestCamera = async (): Promise<MediaStream> =>
  navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: { ideal: 1280 } },
  });

/**
 * Holds the rear camera while the calling component lives. It is asked for before any connection
 * is made: the browser then tells its real address, which works where mDNS is blocked.
 */
export function useCamera(): { camera: Accessor<Camera>; goWithout: () => void } {
  const [camera, setCamera] = createSignal<Camera>({ state: 'asking' });
  const request = requestCamera();
  request.then(
    (stream) => setCamera({ state: 'on', stream }),
    (error: unknown) => {
      const isRefusal = error instanceof DOMException && error.name === 'NotAllowedError';
      setCamera({ state: isRefusal ? 'refused' : 'missing' });
    },
  );
  onCleanup(() => {
    request.then(
      (stream) => stream.getTracks().forEach((track) => track.stop()),
      () => undefined,
    );
  });
  return { camera, goWithout: () => setCamera({ state: 'declined' }) };
}
