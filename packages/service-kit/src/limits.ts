// Every limit. A test holds docs/limits.md to this file.

const MINUTE = 60;
const HOUR = 60 * MINUTE;

/** Those per address leave room for a classroom behind one router. */
export const RATES = {
  // Counted by each gateway alone, so that no move waits for Redis.
  operationsPerAddress: {
    times: 30_000,
    seconds: MINUTE,
    what: "requests from your network",
    local: true,
  },
  gamesPerPlayer: { times: 60, seconds: HOUR, what: "new games" },
  guestsPerAddress: { times: 300, seconds: HOUR, what: "new guests from your network" },
  signUpsPerAddress: { times: 120, seconds: HOUR, what: "sign-ups from your network" },
  // The tight limit on an account is per address, so that one stranger cannot lock its owner out.
  wrongPasswordsPerAccountAndAddress: { times: 10, seconds: 15 * MINUTE, what: "wrong passwords" },
  wrongPasswordsPerAccount: { times: 100, seconds: HOUR, what: "wrong passwords" },
  wrongPasswordsPerAddress: { times: 200, seconds: 15 * MINUTE, what: "wrong passwords" },
  resetMailsPerLogin: { times: 3, seconds: HOUR, what: "reset links" },
  resetMailsPerAddress: { times: 30, seconds: HOUR, what: "reset links" },
  tablesPerPlayer: { times: 30, seconds: HOUR, what: "new tables" },
  invitationsPerPlayer: { times: 120, seconds: HOUR, what: "invitations and friend requests" },
  messagesPerPlayer: { times: 20, seconds: MINUTE, what: "messages" },
  reviewsPerPlayer: { times: 60, seconds: MINUTE, what: "reviews" },
  exportsPerPlayer: { times: 20, seconds: HOUR, what: "downloads" },
  apiCallsPerAddress: { times: 60, seconds: MINUTE, what: "calls without an API key" },
  apiCallsPerKey: { times: 1200, seconds: MINUTE, what: "calls with this API key" },
} as const;

export const SIZES = {
  bodyBytes: 64 * 1024,
  tokens: 2000,
  depth: 10,
  aliases: 15,
  cost: 100_000,
  page: 100,
  nameCharacters: 24,
  emailCharacters: 254,
  passwordCharacters: 256,
  openGames: 200,
  openTables: 100,
  searchResults: 20,
  messageCharacters: 500,
  contacts: 500,
  keepChoicesPerRoll: 50,
  socketsPerAddress: 500,
  operationsPerSocket: 20,
  unreadSocketBytes: 4 * 1024 * 1024,
  requestsPerService: 1000,
  neighbours: 10,
  scoresOverTime: 500,
  requestId: 100,
  runsPerBatch: 64,
  preparedDocuments: 1000,
  preparedCharacters: 500_000,
} as const;

/** In seconds. */
export const WAITS = {
  request: 30,
  connectionInit: 5,
  service: 10,
  databaseConnection: 5,
  lock: 10,
  statement: 30,
  idleTransaction: 30,
  idleSession: 60,
} as const;
