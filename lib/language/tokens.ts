/** A cautious estimate: a token for each Chinese character or other wide sign, and one for four of the rest. */
export function estimateTokens(text: string): number {
  let wide = 0;
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) > 0x2e7f) wide++;
  return Math.ceil(wide + (text.length - wide) / 4);
}
