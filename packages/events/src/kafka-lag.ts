import { sum } from "@tixy/rules";
import type { Admin } from "kafkajs";
import type { Transport } from "./transport.ts";

/** Asks the broker rather than the consumer, so that it also tells of a consumer that is stuck. */
export function kafkaLag(admin: Admin): Transport["lag"] {
  return async ({ group, topics }) => {
    await admin.connect();
    const lag: Record<string, number> = {};
    for (const topic of topics) {
      const [read] = await admin.fetchOffsets({ groupId: group, topics: [topic] });
      const behind = (await admin.fetchTopicOffsets(topic)).map(({ partition, low, high }) => {
        // It is -1 where the group has committed nothing, and below `low` where retention has cut in.
        const offset = read?.partitions.find((each) => each.partition === partition)?.offset ?? -1;
        return Math.max(0, Number(high) - Math.max(Number(low), Number(offset)));
      });
      lag[topic] = sum(behind);
    }
    return lag;
  };
}
