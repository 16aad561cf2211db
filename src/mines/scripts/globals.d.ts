/** Written above worker.js by the server. */
declare const RELEASE: { name: string; pages: string[]; files: string[] };

interface Window {
  adsbygoogle?: object[];
}
