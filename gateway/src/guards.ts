import type { ApolloServerPlugin } from "@apollo/server";
import { ApolloArmor } from "@escape.tech/graphql-armor";
import { failure, SIZES } from "@tixy/service-kit";
import type { ValidationRule } from "graphql";

const BROKEN_TEXT = "Text cannot hold a NUL character or half of a surrogate pair.";

/** Postgres cannot store a NUL, and half a surrogate pair would be stored as something else. */
const isBroken = (text: string) => text.includes("\0") || !text.isWellFormed();

function whyNotVariables(value: unknown, depth = 0): string | undefined {
  if (typeof value === "string") return isBroken(value) ? BROKEN_TEXT : undefined;
  if (typeof value !== "object" || value === null) return undefined;
  if (depth > SIZES.depth) return "The variables are nested too deeply.";
  return Object.values(value)
    .map((inner) => whyNotVariables(inner, depth + 1))
    .find(Boolean);
}

const storableVariables: ApolloServerPlugin = {
  requestDidStart: async () => ({
    async didResolveOperation({ request }) {
      const problem = whyNotVariables(request.variables);
      if (!problem) return;
      const error = failure("BAD_USER_INPUT", problem);
      error.extensions.http = { status: 400 };
      throw error;
    },
  }),
};

const storableLiterals: ValidationRule = (context) => ({
  StringValue({ value }) {
    if (isBroken(value)) context.reportError(failure("BAD_USER_INPUT", BROKEN_TEXT));
  },
});

/** Counts over the whole document, so that fragments hide nothing. */
const fewMutations: ValidationRule = (context) => {
  let mutations = 0;
  return {
    Field({ name }) {
      const isMutation = context.getParentType() === context.getSchema().getMutationType();
      if (!isMutation || name.value === "__typename") return;
      if (++mutations !== SIZES.mutationsPerRequest + 1) return;
      const message = `A request holds at most ${SIZES.mutationsPerRequest} mutations.`;
      context.reportError(failure("BAD_USER_INPUT", message));
    },
  };
};

/** What an operation must pass before any service hears of it. */
export function guards() {
  const armor = new ApolloArmor({
    costLimit: { maxCost: SIZES.cost },
    maxAliases: { n: SIZES.aliases },
    maxDepth: { n: SIZES.depth, flattenFragments: true },
    // The parser has a limit of its own, and the schema is public.
    maxTokens: { enabled: false },
    blockFieldSuggestion: { enabled: false },
  }).protect();
  return {
    parseOptions: { maxTokens: SIZES.tokens },
    validationRules: [...armor.validationRules, fewMutations, storableLiterals],
    plugins: [storableVariables],
  };
}
