// Without this, @apollo/gateway probes cloud metadata addresses and reports to Apollo.
process.env.APOLLO_TELEMETRY_DISABLED = "true";
