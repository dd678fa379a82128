import { snapshot, untrack } from 'solid-js';
import type { Language } from '../engine/text';
import type { NetSettings } from '../transport/platform';
import { createStored, restoreSettings } from './stored';

export interface Preferences {
  /** Absent while the browser's own choice applies. */
  language?: Language;
  theme?: 'light' | 'dark';
  name: string;
  realDice: boolean;
  net: NetSettings;
}

export const [preferences, setPreferences] = createStored<Preferences>('preferences', {
  name: '',
  realDice: false,
  net: { signalling: '', iceServers: [] },
});

// Clearing site data fires no event in the page, so this runs whenever it is hidden or left.
addEventListener('visibilitychange', restoreSettings);

/** Always the latest, as plain data, so that a change reaches a battle that is open. */
export const netSettings: NetSettings = {
  get signalling() {
    return untrack(() => preferences.net.signalling);
  },
  get iceServers() {
    return untrack(() => snapshot(preferences.net.iceServers));
  },
};
