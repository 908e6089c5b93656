import type { History } from '../state/ports.ts';
import { afterPlot } from './after-plot.ts';

const addressWith = (fragment: string): string => location.pathname + (fragment && `#${fragment}`);

/**
 * A new address keeps the browser itself busy for long enough to delay a plot. So while the user is in a text
 * field, the address waits for the plot. Leaving the field, as on the way to the address bar, writes it at once.
 */
export function createBrowserHistory(): History {
  const waiting: (() => void)[] = [];

  function flush(): void {
    for (const change of waiting.splice(0)) change();
  }

  function write(method: 'pushState' | 'replaceState', fragment: string): void {
    waiting.push(() => history[method](null, '', addressWith(fragment)));
    if (document.querySelector(':focus:read-write')) afterPlot(flush);
    else flush();
  }

  addEventListener('focusout', flush);
  return {
    fragment: () => location.hash.slice(1),
    push: (fragment) => write('pushState', fragment),
    replace: (fragment) => write('replaceState', fragment),
    onNavigate(listener) {
      function onPopState(): void {
        // The user has left the entry that these changes were meant for.
        waiting.length = 0;
        listener();
      }
      addEventListener('popstate', onPopState);
      return () => removeEventListener('popstate', onPopState);
    },
  };
}
