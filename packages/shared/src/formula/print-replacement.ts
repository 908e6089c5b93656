import type { Node } from './algebra.ts';
import type { Part, Replacement } from './patterns.ts';

/** A text binds as tightly as its loosest sign outside brackets. */
export const BINDING = { sum: 0, product: 1, power: 2, atom: 3 } as const;

export interface Printed {
  text: string;
  binding: number;
}

export function measureBinding(text: string): Printed {
  let outer = text.replace(/(?<![\w.])[\d.]+e[-+]?\d+/gi, '0');
  while (outer.includes('(')) outer = outer.replace(/\([^()]*\)/g, '_');
  if (/[\w.]\s*[-+]/.test(outer)) return { text, binding: BINDING.sum };
  if (/[-+*/@]/.test(outer.replaceAll('**', ''))) return { text, binding: BINDING.product };
  return { text, binding: outer.includes('**') ? BINDING.power : BINDING.atom };
}

export const enclose = ({ text, binding }: Printed, needed: number): string =>
  binding >= needed ? text : `(${text})`;

/** `printNode` gives the text of what the replacement takes over from the formula. */
export function printReplacement(replacement: Replacement, printNode: (node: Node) => string): string {
  const print = (node: Replacement, needed: number) =>
    enclose(measureBinding(printReplacement(node, printNode)), needed);

  function printSum(number: number, parts: readonly Part[]): string {
    const terms = parts.map(({ node, count }) => {
      const multiple = Math.abs(count) === 1 ? '' : `${Math.abs(count)} * `;
      return `${count < 0 ? '-' : '+'} ${multiple}${print(node, BINDING.product)}`;
    });
    if (number !== 0 || terms.length === 0) terms.push(`${number < 0 ? '-' : '+'} ${Math.abs(number)}`);
    return terms.join(' ').replace(/^\+ /, '').replace(/^- /, '-');
  }

  function printProduct(number: number, parts: readonly Part[]): string {
    const factors = parts
      .toSorted((a, b) => Math.sign(b.count) - Math.sign(a.count))
      .map(({ node, count }) => {
        const power = Math.abs(count);
        const text = power === 1 ? print(node, BINDING.power) : `${print(node, BINDING.atom)} ** ${power}`;
        return `${count < 0 ? '/' : '*'} ${text}`;
      });
    return [number, ...factors].join(' ').replace(/^(-?)1 \* /, '$1');
  }

  if ('key' in replacement) return printNode(replacement);
  if ('call' in replacement) {
    const { call, argument, second, keywords = '' } = replacement;
    const tensors = (second ? [argument, second] : [argument]).map((node) => print(node, BINDING.sum));
    return `${call}(${tensors.join(', ')}${keywords})`;
  }
  return (replacement.kind === 'sum' ? printSum : printProduct)(replacement.number, replacement.parts);
}
