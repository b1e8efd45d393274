// Chance and time, made repeatable. Time moves only when `tick` runs the next timer or frame.

function seedChance(seed) {
  let state = 0x811c9dc5;
  for (const character of seed) state = Math.imul(state ^ character.charCodeAt(0), 0x01000193);
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (bits ^ (bits >>> 15)) >>> 0;
  };
  Math.random = () => next() / 2 ** 32;
  Crypto.prototype.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let i = 0; i < bytes.length; i++) bytes[i] = next();
    return array;
  };
}

function stopClock() {
  const EPOCH = Date.UTC(2025, 0, 1);
  const timers = new Map();
  let now = 0;
  let lastId = 0;

  const RealDate = Date;
  RealDate.now = () => EPOCH + Math.floor(now);
  window.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
    apply: () => new RealDate(EPOCH + now).toString(),
    construct: (_, args, target) => Reflect.construct(RealDate, args.length ? args : [EPOCH + now], target),
  });
  Performance.prototype.now = () => now;
  Object.defineProperty(Performance.prototype, "timeOrigin", { value: EPOCH });
  delete window.Temporal;

  const schedule = (callback, delay, args, repeats) => {
    const wait = Math.max(+delay || 0, 1);
    const run = typeof callback === "function" ? () => callback(...args) : () => (0, eval)(callback);
    timers.set(++lastId, { run, due: now + wait, every: repeats && wait });
    return lastId;
  };
  window.setTimeout = (callback, delay, ...args) => schedule(callback, delay, args, false);
  window.setInterval = (callback, delay, ...args) => schedule(callback, delay, args, true);
  window.requestAnimationFrame = (callback) => schedule(() => callback(now), 1000 / 60, [], false);
  window.clearTimeout = window.clearInterval = window.cancelAnimationFrame = (id) => void timers.delete(id);

  return function tick() {
    let first;
    for (const entry of timers) if (!first || entry[1].due < first[1].due) first = entry;
    if (!first) return false;
    const [id, timer] = first;
    now = timer.due;
    if (timer.every) timer.due += timer.every;
    else timers.delete(id);
    timer.run();
    return true;
  };
}
