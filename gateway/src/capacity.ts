import { failure, SIZES } from "@tixy/service-kit";

export const busy = () =>
  failure("UNAVAILABLE", "The site is very busy just now. Try again in a moment.");

/** Starts a request to a service, or gives undefined at once if that service has its fill. */
export type Capacity = <Result>(
  service: string,
  request: () => Promise<Result>,
) => Promise<Result> | undefined;

/** Each service has places of its own, so that one which hangs takes none from the others. */
export function createCapacity(): Capacity {
  const underWay = new Map<string, number>();
  const count = (service: string, change: number) =>
    underWay.set(service, (underWay.get(service) ?? 0) + change);

  return (service, request) => {
    if ((underWay.get(service) ?? 0) >= SIZES.requestsPerService) return undefined;
    const answer = request();
    count(service, 1);
    const end = () => count(service, -1);
    answer.then(end, end);
    return answer;
  };
}
