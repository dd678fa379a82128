/** Browsers refuse, with a console error, to vibrate before the first tap. iOS cannot at all. */
export function vibrate(pattern: VibratePattern): void {
  if ('vibrate' in navigator && navigator.userActivation.hasBeenActive) navigator.vibrate(pattern);
}
