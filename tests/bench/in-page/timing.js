async function rateOver(work, milliseconds) {
  const start = performance.now();
  let done = 0;
  do {
    done += await work();
  } while (performance.now() - start < milliseconds);
  return (done * 1000) / (performance.now() - start);
}

/**
 * Items a second, where `work` does some and returns how many. It is the median of three stretches,
 * after one that lets the compilers warm up.
 */
export async function perSecond(work, milliseconds = 400) {
  await work();
  await rateOver(work, milliseconds);
  const rates = [];
  while (rates.length < 3) rates.push(await rateOver(work, milliseconds));
  return rates.sort((a, b) => a - b)[1];
}

/** Loads a classic script from the peers' packages. */
export function loadScript(path) {
  return new Promise((onload, onerror) => {
    const src = `../node_modules/${path}`;
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}
