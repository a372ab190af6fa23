// In a server file, since the page has no use for it. There is no server, so it must never have a `load`.
export const ssr = false;
