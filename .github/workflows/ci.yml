name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # The runner has a Docker engine, so PostgreSQL, Redis and Kafka come from testcontainers.
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: sudo apt-get update -qq && sudo apt-get install -qq --no-install-recommends prometheus redis-server kcat
      - run: npm run build
      - run: npm run check
      - run: npm test
      - run: .ci/package
      - run: .ci/chaos

  compose:
    runs-on: ubuntu-24.04
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v5
      - name: Build the image, and make the secrets with it
        run: |
          docker build --file infra/Dockerfile --tag tixy:local .
          docker run --rm --user "$(id -u)" --volume "$PWD:/site" --workdir /site tixy:local secrets
      - run: docker compose up --wait --scale game=2
      - run: node .ci/smoke.mjs http://127.0.0.1:4000
      - name: Prometheus finds both replicas, and Grafana has its dashboards
        run: |
          replicas() {
            curl -fsS http://127.0.0.1:9090/api/v1/query --data-urlencode 'query=sum(up{service="game"})' |
              jq -r '.data.result[0].value[1]'
          }
          for _ in $(seq 30); do [[ $(replicas) == 2 ]] && break; sleep 4; done
          [[ $(replicas) == 2 ]]
          password=$(sed -n 's/^GRAFANA_PASSWORD=//p' .env)
          curl -fsS --user "admin:$password" 'http://127.0.0.1:3000/api/search?tag=tixy' | jq -e 'length == 3'
      - name: Back up, lose everything, and restore
        run: |
          docker compose exec -T accounts tixy backup - >tixy.backup
          docker compose down --volumes
          docker compose up --wait
          docker compose exec -T accounts tixy restore - <tixy.backup
          curl -fsS http://127.0.0.1:4000/graphql -H 'content-type: application/json' \
            --data '{"query":"{ board(kind: FREE_PLAY, variant: YATZY) { totalCount } }"}' |
            jq -e '.data.board.totalCount == 1'
      - if: failure()
        run: docker compose logs --tail 200
