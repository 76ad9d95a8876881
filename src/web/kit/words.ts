/** A key or an id as a label: "gangUp" and "gang-up" are "Gang up". Dice and numbers stay as they are. */
export function titleOf(key: string): string {
  if (/^(\d*d\d|[-+−]?\d)/.test(key)) return key;
  if (!/^[a-z]/.test(key)) return key;
  const words = key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A chance as people say it. What can happen is never 0%, and what can fail is never 100%. */
export function percent(chance: number, decimals = 0): string {
  const least = 10 ** -decimals;
  if (chance > 1e-9 && chance * 100 < least) return `<${least.toFixed(decimals)}%`;
  if (chance < 1 - 1e-8 && chance * 100 > 100 - least) return `>${(100 - least).toFixed(decimals)}%`;
  return `${(chance * 100).toFixed(decimals)}%`;
}
