/** Nothing else refers to a channel whose message is under way, and it must not be collected. */
const underWay = new Set<MessageChannel>();

/** Lets waiting events in. A timer would do too, but browsers slow timers in a hidden tab. */
export async function nextTurn(): Promise<void> {
  const channel = new MessageChannel();
  underWay.add(channel);
  await new Promise((wake) => {
    channel.port1.onmessage = wake;
    channel.port2.postMessage(null);
  });
  underWay.delete(channel);
  channel.port1.close(); // An open one would keep Node running.
}
