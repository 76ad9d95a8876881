/** Nudges a player who is looking at the table and not at the phone. Browsers allow it only after a first tap. */
export function buzz(): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
}
