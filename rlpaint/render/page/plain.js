// A sketch is plain if all that its painter wrote is data: a palette, a hand, and a `setup` that calls `page` and
// then linked functions, with nothing but numbers and words. Such a sketch is read, and its own text is never run.

const VALUE = String.raw`(?:-?[\d.]+|true|false|"[\w #-]*")`;
const SETTINGS = String.raw`\{\s*(?:\w+: *${VALUE}\s*(?:,\s*|(?=\})))*\}`;
const PLAIN = new RegExp(
  String.raw`^(?:\s|//.*\n)*const palette = (${SETTINGS});\s*const hand = (${SETTINGS});\s*` +
    String.raw`function setup\(\) \{\s*(page\(\d+, \d+(?:, ${SETTINGS})?\);\s*(?:\w+\(${SETTINGS}\);\s*)*)\}\s*$`,
);

/** The { palette, hand, lines } of a plain sketch, where a line is a name and its arguments. Else null. */
function readPlain({ code, written }) {
  const [, palette, hand, setup] = PLAIN.exec(written) ?? [];
  if (!setup) return null;
  const read = (text) => JSON.parse(text.replace(/([a-z]\w*):/gi, '"$1":'));
  try {
    const lines = [...setup.matchAll(/(\w+)\((.*?)\);/gs)].map(([, name, values]) => [name, read(`[${values}]`)]);
    const isThing = ([name]) => name !== "page" && code.includes(`\nfunction ${name}(`, written.length);
    return lines.slice(1).every(isThing) ? { palette: read(palette), hand: read(hand), lines } : null;
  } catch {
    return null; // it is not JSON, as with 1.2.3 or a last comma
  }
}
