import { type Origin, withHost } from '@aclnn-playground/shared/catalog/origin';
import type { Client } from '@aclnn-playground/shared/protocol/client';

/** Returns a view of the client in which the origin of every answer names the host. */
export function namingHost(client: Client, host: string): Client {
  const name = <Answer extends { origin?: Origin }>(answer: Answer): Answer => withHost(answer, host);
  const calls: Pick<Client, 'run' | 'perform'> = {
    run: (...args) => client.run(...args).then(name),
    perform: (type, device, request, { signal, onProgress } = {}) =>
      client
        .perform(type, device, request, { signal, onProgress: (report) => onProgress?.(name(report)) })
        .then(name),
  };
  return Object.setPrototypeOf(calls, client);
}
