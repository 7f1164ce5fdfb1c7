/** A JSON text as a tool might save it again, with the keys of every object in the opposite order. */
export function reordered(text) {
  const reverse = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  return JSON.stringify(JSON.parse(text, reverse));
}
