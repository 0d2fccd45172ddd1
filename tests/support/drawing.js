/** Strokes in a box one unit high, y downwards. */
// biome-ignore format: one digit on each line
const shapes = {
  1: [[[0.3, 0], [0.28, 1]]],
  4: [[[0.15, 0], [0, 0.6], [0.6, 0.6]], [[0.45, 0.1], [0.45, 1]]],
  7: [[[0, 0], [0.6, 0], [0.2, 1]]],
};

/** The strokes of a digit, in whole page pixels, centred in the given place of `box`. */
export function strokesOf(digit, box, place = 0.5) {
  const size = Math.min(box.height * 0.55, box.width * 0.3);
  const left = box.x + box.width * place - size * 0.3;
  const top = box.y + (box.height - size) / 2;
  return shapes[digit].map((stroke) =>
    stroke.map(([x, y]) => ({ x: Math.round(left + x * size), y: Math.round(top + y * size) })),
  );
}

async function boxOf(element) {
  await element.scrollIntoViewIfNeeded();
  return element.boundingBox();
}

export async function drawWithMouse(page, pad, digit, place) {
  for (const [first, ...rest] of strokesOf(digit, await boxOf(pad), place)) {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 6 });
    await page.mouse.up();
  }
}

/** Real touch input, which scrolls the page unless the pad prevents it. */
export async function drawWithFinger(page, pad, digit, place) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const stroke of strokesOf(digit, await boxOf(pad), place)) {
    await touch("touchStart", stroke[0]);
    for (const [index, to] of stroke.slice(1).entries()) {
      const from = stroke[index];
      for (const share of [0.2, 0.4, 0.6, 0.8, 1]) {
        const between = (axis) => from[axis] + (to[axis] - from[axis]) * share;
        await touch("touchMove", { x: between("x"), y: between("y") });
      }
    }
    await touch("touchEnd");
  }
  await devtools.detach();
}
