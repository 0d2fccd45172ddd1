const urls = import.meta.glob<string>("../../core/data/*.csv", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

/** One of the CSV files in core/data. */
export async function fetchSample(name: string): Promise<File> {
  const response = await fetch(urls[`../../core/data/${name}`] ?? name).catch(() => undefined);
  if (response?.ok) return new File([await response.blob()], name);
  const cause = response ? `the server answered ${response.status}` : "check your connection";
  throw new Error(`${name} could not be downloaded: ${cause}.`);
}
