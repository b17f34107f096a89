import { eventually } from "@tixy/testing";

const ENTRY = `
  id action operator { name } shellUser player { name } gameId service detail reason
  state outcome done total`;

const literal = ([name, value]) => `${name}: ${JSON.stringify(value)}`;

/** The mutation for an action, with a reason unless the arguments give one. */
export const action = (name, form = {}) =>
  `mutation { ${name}(${Object.entries({ reason: "A test", ...form }).map(literal)}) { ${ENTRY} } }`;

export async function auditOf(operator, first = 100) {
  return (await operator.ask(`{ ops { audit(first: ${first}) { nodes { ${ENTRY} } } } }`)).audit
    .nodes;
}

/** Takes an action as the page does, and gives its entry once it is done. */
export async function act(operator, name, form = {}) {
  const { id } = await operator.ask(action(name, form));
  return eventually(async () => {
    const entry = (await auditOf(operator, 5)).find((each) => each.id === id);
    expect(entry).toMatchObject({ state: "DONE" });
    return entry;
  });
}

/** Quicker than the command, for a test that is about something else. */
export async function makeOperator(site, account) {
  await site.sql("update accounts.players set operator = true where id = $1", [account.id]);
  return account;
}

/** What a command printed, once it has ended with this code. */
export async function printed(command, code = 0) {
  expect([await command.exit, command.output()]).toEqual([code, expect.any(String)]);
  return command.output();
}
