// Sends a message to the page that frames this one, if it is of this site or of an origin that the owner named.
export function tellParent(type, detail) {
  if (parent == window) return;
  const origins = new Set([location.origin, ..."%%origins%%".split(" ").filter(Boolean)]);
  // Most browsers say who the parent is, and would log each message for another as an error.
  const known = location.ancestorOrigins?.[0];
  for (const origin of origins.has(known) ? [known] : origins) parent.postMessage({type, detail}, origin);
}
