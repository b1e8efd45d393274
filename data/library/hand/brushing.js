// Scenery is worked out before it is painted. Each of its few colours has a field, to which any number of shapes add,
// and each colour is then laid once. `loads` says how much of which colours a brush holds, as in { green: 0.4 }.

function brushOver(scene, [from, to], loads, weightAt, hides = 0) {
  // Brushes the band between two heights. `hides` is how much of what was there is lifted first.
  const area = areaOf(scene, [-width, from, width, to], 0);
  addLoads(scene, area, sceneField(area, weightAt), loads, hides);
}

function brushShape(scene, rings, loads, { soft = 0, hides = 0, weightAt = () => 1 } = {}) {
  // A `soft` shape is out of focus by that many units. Any other dries with a rim, but melts where the paper is damp.
  const { unit, flat, bleed, damp, frill } = scene;
  const reach = flat ? 0 : unit * (soft || 0.016 + 0.012 * bleed);
  const area = areaOf(scene, boundsOf(rings), reach + 2 * scene.cell);
  if (!rings.length || area.columns < 3 || area.rows < 3) return;
  const cover = coverOf(area, rings);
  const spread = flat ? cover : blurred(area, cover, reach);
  const rim = mediumOf().rim * 0.8;
  const weights = sceneField(area, (x, y, i, j) => {
    if (spread[j] < 0.004) return 0;
    const melted = soft ? 1 : ramp(damp[i], 0.55 - 0.5 * bleed, 1.15 - 0.5 * bleed);
    const dried = cover[j] * (1 + rim * (1 - spread[j]));
    const feathered = spread[j] * (1 + 0.45 * frill[i] * (1 - spread[j]));
    return (dried + melted * (feathered - dried)) * weightAt(x, y, i);
  });
  addLoads(scene, area, weights, loads, hides);
}

function addLoads(scene, area, weights, loads, hides) {
  // Colours on one brush part company on the paper: where one gathers, the next thins.
  const { columns, rows, start, stride } = area;
  const { damp, washes } = scene;
  const change = (field, keeps, adds, parts) => {
    for (let row = 0, j = 0; row < rows; row++) {
      for (let i = start + row * stride, end = i + columns; i < end; i++, j++) {
        const weight = weights[j];
        if (weight > 0) field[i] = field[i] * (1 - keeps * Math.min(weight, 1)) + adds * weight * (1 + parts * damp[i]);
      }
    }
  };
  if (hides) for (const name in washes) if (name !== "veil") change(washes[name], hides, 0, 0);
  const names = Object.keys(loads).filter(name => loads[name] > 0);
  names.forEach((name, k) => {
    washes[name] ??= new Float32Array(damp.length);
    change(washes[name], 0, loads[name], names.length > 1 ? (k ? -0.7 : 0.35) : 0);
  });
}

function touchIn(scene, name, rings, opacity) {
  // Small sharp marks, laid over the wash of their colour. Those outside the painted area are left out.
  const inside = ring => [ring[0], ring[ring.length >> 1]].every(at => fieldAt(scene, scene.edges[0], at) > 0.25);
  (scene.touches[name] ??= []).push([rings.filter(inside), opacity]);
}

function sketchIn(scene, paths, weight = 1) {
  // A hand that draws round its things also draws a few broken lines in its scenery.
  const styles = { pen: [1.25, 0.7], brush: [2.4, 0.42], pencil: [1, 0.4], fine: [0.7, 0.4] };
  const [thick, opacity] = styles[hand.edge] ?? [];
  if (!thick) return;
  const slip = warpOf(scene.unit * 0.5, 7 * scene.loose);
  const strokes = paths.flatMap(path => liftedStrokes(evenly(path, 4).map(slip), 8, 26, [-4, 1]));
  const drawn = stroke => bandAlong(stroke, t => thick * weight * (0.3 + Math.sin(Math.PI * t ** 0.7)));
  touchIn(scene, "line", strokes.filter(stroke => stroke.length > 2).map(drawn), opacity);
}

function layScene(scene, region) {
  // Paints what has been brushed in, from the palest colour to the darkest, and keeps it in `laid` for reflections.
  Object.entries(scene.colours).forEach(([name, pigment], order) => {
    const wash = scene.washes[name];
    if (wash) laySceneWash(scene, pigment, settledWash(scene, wash, name === "veil" ? null : region, order), order);
    for (const [rings, opacity] of scene.touches[name] ?? []) {
      const shown = rings.filter(ring => !region || fieldAt(scene, region, ring[0]) > 0.4);
      layRings(shown, pigment, opacity * (1 - 0.25 * scene.bleed));
    }
  });
  Object.assign(scene, { laid: { ...scene.laid, ...scene.washes }, washes: {}, touches: {} });
}

function settledWash(scene, wash, region, order) {
  // What the paper makes of a wash: it gathers, blooms and settles into the tooth, differently for each colour.
  const { flow, bloom, tooth } = scene;
  const { uneven, blooms } = mediumOf();
  const edge = scene.edges[order % 2];
  const pale = paperPigment()[2];
  const strength = pale < 40 ? 1.3 : pale < 72 ? 1.15 : 0.95; // dark paper swallows thin paint
  const calm = scene.hour.veil ? 0.45 : 1;
  const [gathers, flowers] = [0.17 * uneven * calm, blooms * (0.2 + 0.15 * scene.bleed) * calm];
  const settles = 0.028 + 0.04 * scene.grain;
  const density = new Float32Array(wash.length);
  for (let i = 0, last = wash.length - 1; i <= last; i++) {
    const amount = wash[i] && wash[i] * edge[i] * (region ? region[i] : 1) * strength;
    if (amount < 0.02) continue;
    const k = order % 3 ? i : last - i;
    density[i] = amount * (1 + gathers * flow[k] + flowers * bloom[k]) + settles * tooth[k] * Math.min(amount * 5, 1);
  }
  return density;
}

function laySceneWash(scene, pigment, density, order) {
  const coats = (share, count) => layCoats(scene, pigment, density.map(value => value * share), null, count);
  if (hand.fill === "pencil") {
    coats(0.7, 12);
    layHatching(scene, pigment, density, order);
  } else if (hand.fill === "dabs") {
    coats(0.8, 10);
    layTouches(scene, pigment, density);
  } else layCoats(scene, pigment, density, null, scene.flat ? 9 : 22);
}

function layHatching(scene, pigment, density, order) {
  // Pencil strokes slant across the backdrop, each colour its own way, and lie almost level on the floor.
  const { unit, frame, verge } = scene;
  const strokes = [[], [], []];
  for (let count = (frame.wide * frame.tall) / 36; count > 0; count--) {
    const middle = placeIn(scene, random(), random());
    const weight = fieldAt(scene, density, middle);
    if (weight < 0.05 || weight * 1.7 < random()) continue;
    const heading = (middle[1] > verge ? 80 : 38 + 11 * (order % 3)) + random(-5, 5);
    const endAt = long => onward(middle, heading, long);
    const ends = [-1, 1].map(way => {
      const long = way * unit * random(0.015, 0.04);
      return endAt(fieldAt(scene, density, endAt(long)) > weight / 2 ? long : long / 3);
    });
    const half = random(0.35, 0.7);
    const sides = [-90, 90].map(turn => onward(middle, heading + turn, half));
    strokes[Math.min(Math.floor(weight * random(2, 5)), 2)].push([ends[0], sides[0], ends[1], sides[1]]);
  }
  strokes.forEach((rings, k) => layRings(rings, pigment, 0.2 + 0.16 * k));
}

function layTouches(scene, pigment, density) {
  // Dabs of each colour fall among those of the others, and mix in the eye. They are larger toward the front.
  const { frame, verge, flow } = scene;
  const unit = Math.max(scene.unit, 300); // a small page is painted with no finer a brush
  const dabs = [[], [], [], []];
  for (let count = (frame.wide * frame.tall) / (unit * 0.017) ** 2; count > 0; count--) {
    const middle = placeIn(scene, random(), random());
    const weight = fieldAt(scene, density, middle);
    if (weight < 0.08 || 0.25 + weight * 0.6 < random()) continue;
    const near = Math.max(middle[1] - verge, 0) / frame.tall;
    const heading = near ? 88 + random(-12, 12) : 72 + 30 * fieldAt(scene, flow, middle) + random(-12, 12);
    const long = unit * random(0.02, 0.04) * (1 + 1.2 * near);
    dabs[Math.min(Math.floor(weight * random(2, 6)), 3)].push(dabAt(middle, heading, long, long * 0.42));
  }
  dabs.forEach((rings, k) => layRings(rings, pigment, 0.08 + 0.1 * k));
}
