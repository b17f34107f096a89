import type { RateLimiterAbstract } from "rate-limiter-flexible";

/** What a site's processes share and can afford to lose: signals and counters. */
export interface Live {
  /** Tells the channel's listeners in every process. It never fails, and a signal can be lost. */
  signal(channel: string, message: string): Promise<void>;
  listen(channel: string, listener: (message: string) => void): Promise<void>;
  /**
   * Names the present stretch of unbroken listening, and is null during an outage. What was
   * cached in another stretch may have missed its signal.
   */
  epoch(): number | null;
  counter(name: string, rate: { times: number; seconds: number }): RateLimiterAbstract;
  close(): Promise<void>;
}
