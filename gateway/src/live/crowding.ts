import type { WebSocket } from "@fastify/websocket";
import { failure, SIZES } from "@tixy/service-kit";
import type { FastifyInstance } from "fastify";
import { addressOf } from "../address.ts";

/** Counts a socket from its first request, so that one which never says a word is counted too. */
export function limitSockets(app: FastifyInstance): void {
  const openAt = new Map<string, number>();
  app.addHook("onRequest", (request, _reply, done) => {
    const { socket } = request.raw;
    if (!request.ws || socket.destroyed) return done();
    const address = addressOf(request);
    const open = openAt.get(address) ?? 0;
    if (open >= SIZES.socketsPerAddress) {
      const message = `Your network has ${SIZES.socketsPerAddress} live connections already.`;
      return done(failure("RATE_LIMITED", message));
    }
    openAt.set(address, open + 1);
    socket.once("close", () => {
      const left = (openAt.get(address) ?? 1) - 1;
      if (left > 0) openAt.set(address, left);
      else openAt.delete(address);
    });
    done();
  });
}

/** Every message and every ping gets a reply, which the gateway holds until the client reads it. */
export function dropIfNotReading(socket: WebSocket): void {
  const check = () => socket.bufferedAmount > SIZES.unreadSocketBytes && socket.terminate();
  socket.on("message", check).on("ping", check);
}
