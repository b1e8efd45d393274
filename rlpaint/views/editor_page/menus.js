// What there is to pick from. A menu has a `hint`, and for a sketch its present `value` and its `options`.
// An option has a `name`, its `changes`, and whether it is `chosen`. A `close` menu shows the main thing, enlarged.

const CHOICE_HINTS = {
  fill: "How the colour is laid.",
  edge: "The line round each shape.",
  colours: "How the colours are brought together.",
  light: "How strong the light and shade are.",
  detail: "Veins, fur and fine strokes.",
  loose: "How far outlines wander.",
  bleed: "How many edges melt into the paper.",
  grain: "How much the paper's tooth shows.",
  spatter: "Flicked drops of paint.",
  backdrop: "What lies behind the things.",
  ground: "What the things stand on.",
};

function choiceMenu(choice) {
  const options = (sketch) => HANDS.choices[choice].map((value) => ({
    name: String(value),
    chosen: handOf(sketch)[choice] === value,
    changes: setChoices(sketch, "hand", { [choice]: value }),
  }));
  const close = ![...SCENE_CHOICES, "spatter"].includes(choice);
  return { name: choice, hint: CHOICE_HINTS[choice], close, options, value: (sketch) => handOf(sketch)[choice] };
}

/** `values` are by name. The one that is `usual` need not be written. */
function paletteMenu(key, hint, values, usual) {
  const options = (sketch) => Object.entries(values).map(([name, value]) => {
    const chosen = (stated(sketch, declared(sketch, "palette"))[key] ?? usual) === value;
    return { name, chosen, changes: chosen ? [] : setChoices(sketch, "palette", { [key]: value }) };
  });
  return namedMenu(key, hint, options);
}

function namedMenu(name, hint, options, close = false) {
  return { name, hint, options, close, value: (sketch) => options(sketch).find(({ chosen }) => chosen)?.name ?? "your own" };
}

function menusByTab() {
  const hands = (sketch) => Object.keys(HANDS.presets).map((name) => ({ name, chosen: isInHand(sketch, name), changes: setHand(sketch, name) }));
  const pages = (sketch) => Object.entries(HANDS.pages).map(([name, size]) => ({ name, chosen: `${pageOf(sketch)}` === `${size}`, changes: setPage(sketch, size) }));
  const manner = Object.keys(HANDS.choices).filter((choice) => !SCENE_CHOICES.includes(choice));
  const hours = Object.fromEntries(HANDS.hours.map((hour) => [hour, hour]));
  return {
    Hand: [namedMenu("hand", "A manner of painting. Each sets the other choices here.", hands, true), ...manner.map(choiceMenu)],
    Scene: [choiceMenu("backdrop"), choiceMenu("ground"), paletteMenu("hour", "The time of day.", hours, "day")],
    Page: [namedMenu("shape", "The things keep their places and sizes.", pages), paletteMenu("paper", "The colour of the paper.", HANDS.papers, HANDS.papers.ivory)],
  };
}

/** The names of the library's things that fit what was typed, the likeliest first. */
function thingsNamed(typed) {
  const asked = typed.trim().toLowerCase().replace(/\s+/g, " ").replace(/^(an?|the) /, "");
  const tests = [
    (name, words) => words[0] === asked || name.toLowerCase() === asked,
    (_, words) => words.includes(asked),
    (_, words) => words[0].startsWith(asked),
    (_, words) => words.some((word) => ` ${word}`.includes(` ${asked}`)),
  ];
  return [...new Set(tests.flatMap((fits) => [...THINGS].filter(([name, { words }]) => fits(name, words)).map(([name]) => name)))];
}

/** A small sketch of one thing alone, in this sketch's hand. */
function specimen(sketch, name) {
  const hand = { ...handOf(sketch), ground: "none", backdrop: "bare", spatter: 0 };
  const choices = Object.keys(HANDS.choices).map((choice) => `${choice}: ${JSON.stringify(hand[choice])}`);
  return `const palette = {};\nconst hand = { ${choices.join(", ")} };\nfunction setup() {\n  page(200, 200);\n  ${name}({ size: 170 });\n}`;
}
