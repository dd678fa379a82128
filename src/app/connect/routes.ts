import { Waypoints, Wifi, WifiOff } from '../../ui/icons';

/** How each route to a phone is shown. */
export const routes = {
  direct: { icon: Wifi, text: { en: 'Connected', ja: '接続中' } },
  relayed: { icon: Waypoints, text: { en: 'Through another phone', ja: '他の端末を経由' } },
  away: { icon: WifiOff, text: { en: 'Out of reach', ja: '未接続' } },
};
