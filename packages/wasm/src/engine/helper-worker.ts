// The entry of a helper thread. Between searches it waits for a message, which takes no CPU time.

import { channelTo, nodeThreads } from "../workers/endpoint.js";
import { Helper, type HelperJob, type HelperSetup } from "./helper.js";

const channel = channelTo(nodeThreads()?.parentPort ?? globalThis);
let helper: Helper | undefined;

channel.on((message: HelperSetup | HelperJob) => {
  if ("ready" in message) {
    helper = new Helper(message);
    channel.post("ready");
  } else {
    const steps = helper!.search(message);
    while (!steps.next().done);
  }
});
