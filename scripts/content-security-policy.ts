import type { Plugin } from 'vite';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "manifest-src 'self'",
  // QR codes are drawn as data URLs.
  "img-src 'self' data:",
  // A player may name any signalling address that `isSignallingAddress` accepts.
  "connect-src 'self' wss: ws://localhost:*",
  "base-uri 'none'",
  "form-action 'none'",
];

/**
 * Puts the policy in the page itself, since a static host sets no headers. The development server
 * goes without: it injects its styles inline.
 */
export const contentSecurityPolicy = (): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY.join('; ') },
      // A policy covers only what follows it.
      injectTo: 'head-prepend',
    },
  ],
});
