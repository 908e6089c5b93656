/** The CSP forbids fetching a data: URL, so its Base64 is decoded here. */
export const readDataUrl = (url: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (character) => character.charCodeAt(0));
