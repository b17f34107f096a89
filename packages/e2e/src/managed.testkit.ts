// Doors in front of the tests' plain servers, which ask of a client what managed servers do.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer as createTcpServer } from "node:net";
import { join } from "node:path";
import { createServer, TLSSocket } from "node:tls";
import { programs } from "@tixy/testing";

/** A certificate for localhost that nobody trusts unless told to. */
export function newCertificate(folder) {
  const [keyFile, file] = [join(folder, "key.pem"), join(folder, "ca.pem")];
  const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"];
  const request = [
    "req",
    "-x509",
    "-newkey",
    "rsa:2048",
    "-nodes",
    "-keyout",
    keyFile,
    "-out",
    file,
  ];
  execFileSync(programs.openssl, [...request, ...subject], { stdio: "ignore" });
  return { file, key: readFileSync(keyFile), cert: readFileSync(file) };
}

async function open(server) {
  await once(server.listen(0, "localhost").unref(), "listening");
  return server.address().port;
}

function behind(client, address) {
  const server = connect(address).on("error", () => client.destroy());
  client.on("error", () => {}).on("close", () => server.destroy());
  return server.on("close", () => client.destroy());
}

/** TLS, for a client that names the host. */
export function redisDoor(certificate, port) {
  return open(
    createServer(certificate, (client) => {
      if (client.servername !== "localhost") return void client.destroy();
      client.pipe(behind(client, { host: "127.0.0.1", port })).pipe(client);
    }),
  );
}

/** TLS, which PostgreSQL's protocol begins after a request and an S. */
export function postgresDoor(certificate, url) {
  const { hostname, port, searchParams } = new URL(url);
  const path = searchParams.has("host") && `${searchParams.get("host")}/.s.PGSQL.5432`;
  return open(
    createTcpServer((plain) =>
      plain.once("data", () => {
        plain.on("error", () => {}).write("S");
        const client = new TLSSocket(plain, { ...certificate, isServer: true });
        client.pipe(behind(client, path ? { path } : { host: hostname, port })).pipe(client);
      }),
    ),
  );
}

const [METADATA, API_VERSIONS, SASL_HANDSHAKE, SASL_AUTHENTICATE, CREATE_TOPICS] = [
  3, 18, 17, 36, 19,
];
const int = (bytes, value) => {
  const buffer = Buffer.alloc(bytes);
  buffer.writeIntBE(value, 0, bytes);
  return buffer;
};
const text = (value) => Buffer.concat([int(2, value.length), Buffer.from(value)]);
const frame = (...parts) => Buffer.concat([int(4, Buffer.concat(parts).length), ...parts]);

function reading(buffer, at = 0) {
  const take = (bytes) => {
    at += bytes;
    return buffer.subarray(at - bytes, at);
  };
  const number = (bytes) => take(bytes).readIntBE(0, bytes);
  const string = (bytes = 2) => take(Math.max(0, number(bytes))).toString();
  return { number, string, list: (each) => Array.from({ length: number(4) }, each), at: () => at };
}

function onFrames(socket, handle) {
  let rest = Buffer.alloc(0);
  socket.on("data", (data) => {
    rest = Buffer.concat([rest, data]);
    while (rest.length >= 4 && rest.length >= 4 + rest.readInt32BE(0)) {
      const end = 4 + rest.readInt32BE(0);
      handle(rest.subarray(4, end));
      rest = rest.subarray(end);
    }
  });
}

/** TLS, SASL/PLAIN and CreateTopics, none of which the mock cluster has. It notes the topics. */
export async function kafkaDoor(certificate, address, { username, password }) {
  const [host, innerPort] = address.split(":");
  const inner = Buffer.concat([text(host), int(4, Number(innerPort))]);
  const topics = {};

  function createTopics({ list, string, number }) {
    const answers = list(() => {
      const [name, partitions, copies] = [string(), number(4), number(2), number(4)];
      const settings = Object.fromEntries(list(() => [string(), string()]));
      const ALREADY_EXISTS = 36;
      const error = topics[name] ? ALREADY_EXISTS : 0;
      topics[name] ??= { partitions, copies, ...settings };
      return Buffer.concat([text(name), int(2, error)]);
    });
    return [int(4, answers.length), ...answers];
  }

  /** Has the broker own up to this door's requests, to its address, and to being the controller. */
  function disguised(kind, answer) {
    if (kind === API_VERSIONS && answer.readInt16BE(4) === 0) {
      const count = answer.readInt32BE(6);
      const more = [SASL_HANDSHAKE, 0, 1, SASL_AUTHENTICATE, 0, 0, CREATE_TOPICS, 0, 0];
      const [head, tail] = [answer.subarray(10, 10 + 6 * count), answer.subarray(10 + 6 * count)];
      return [answer.subarray(0, 6), int(4, count + 3), head, ...more.map((n) => int(2, n)), tail];
    }
    const at = answer.indexOf(inner);
    if (at < 0) return [answer];
    if (kind === METADATA) {
      const rackAndCluster = reading(answer, at + inner.length);
      rackAndCluster.string();
      rackAndCluster.string();
      answer.writeInt32BE(answer.readInt32BE(at - 4), rackAndCluster.at());
    }
    return [
      answer.subarray(0, at),
      text("localhost"),
      int(4, port),
      answer.subarray(at + inner.length),
    ];
  }

  const door = createServer(certificate, (client) => {
    const broker = behind(client, { host, port: innerPort });
    const kinds = new Map();
    let signedIn = false;
    onFrames(client, (request) => {
      const body = reading(request);
      const [kind, , id] = [body.number(2), body.number(2), body.number(4), body.string()];
      const answer = (...parts) => client.write(frame(int(4, id), ...parts));
      kinds.set(id, kind);
      if (kind === SASL_HANDSHAKE) return answer(int(2, 0), int(4, 1), text("PLAIN"));
      if (kind === SASL_AUTHENTICATE) {
        signedIn = body.string(4).endsWith(`\0${username}\0${password}`);
        return answer(int(2, signedIn ? 0 : 58), int(2, -1), int(4, 0));
      }
      if (!signedIn && kind !== API_VERSIONS) return client.destroy();
      return kind === CREATE_TOPICS ? answer(...createTopics(body)) : broker.write(frame(request));
    });
    onFrames(broker, (answer) =>
      client.write(frame(...disguised(kinds.get(answer.readInt32BE(0)), answer))),
    );
  });
  const port = await open(door);
  return { port, topics };
}
