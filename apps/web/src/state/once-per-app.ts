import type { App } from './app.ts';

/** Keeps state that outlives the view that shows it, but whose code is too large for the first paint. */
export function oncePerApp<State>(create: (app: App) => State): (app: App) => State {
  const states = new WeakMap<App, State>();
  return (app) => {
    const state = states.get(app) ?? create(app);
    states.set(app, state);
    return state;
  };
}
