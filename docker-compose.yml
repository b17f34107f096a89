# Tixy in production. Run `tixy secrets` once, then `docker compose up --build --wait`.
# Settings come from .env, and are described in docs/operations.md.
name: tixy

x-container: &container
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  logging:
    driver: local

x-settings: &settings
  HOST: 0.0.0.0
  PORT: "4000"
  SERVICE_SECRET: ${SERVICE_SECRET:?run tixy secrets first}
  REDIS_URL: ${REDIS_URL:-redis://:${REDIS_PASSWORD}@redis:6379}
  PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-4000}}
  RATE_LIMITS: ${RATE_LIMITS:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}
  NODE_EXTRA_CA_CERTS: ${NODE_EXTRA_CA_CERTS:+/etc/tixy/ca.pem}
  ACCOUNTS_URL: http://accounts:4000
  COACH_URL: http://coach:4000
  DAILY_CHALLENGE_URL: http://daily-challenge:4000
  GAME_URL: http://game:4000
  LEADERBOARD_URL: http://leaderboard:4000
  PIPS_URL: http://pips:4000
  SOCIAL_URL: http://social:4000

x-service-settings: &service-settings
  <<: *settings
  DATABASE_URL: ${DATABASE_URL:-postgres://tixy:${POSTGRES_PASSWORD}@postgres:5432/tixy}
  KAFKA_BROKERS: ${KAFKA_BROKERS:-kafka:9092}
  KAFKA_TLS: ${KAFKA_TLS:-}
  KAFKA_SASL: ${KAFKA_SASL:-}
  KAFKA_USERNAME: ${KAFKA_USERNAME:-}
  KAFKA_PASSWORD: ${KAFKA_PASSWORD:-}

x-part: &part
  <<: *container
  # The gateway builds it for all.
  image: tixy:local
  pull_policy: never
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  volumes:
    - type: bind
      source: ${NODE_EXTRA_CA_CERTS:-/dev/null}
      target: /etc/tixy/ca.pem
      read_only: true
  # A part gives itself 40 s to finish its requests.
  stop_grace_period: 45s
  healthcheck:
    test:
      - CMD
      - node
      - --eval
      - "fetch('http://127.0.0.1:' + process.env.PORT + '/readyz').then((r) => process.exit(r.ok ? 0 : 1))"
    interval: 10s
    timeout: 5s
    start_period: 2m

x-service: &service
  <<: *part
  environment: *service-settings
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
    kafka: { condition: service_healthy }

services:
  gateway:
    <<: *part
    build: { context: ., dockerfile: infra/Dockerfile }
    command: [serve, gateway]
    environment:
      <<: *settings
      METRICS_PORT: "9464"
      TRUST_PROXY: ${TRUST_PROXY:-}
    # With a range, such as PORT=4000-4002, each replica takes a port of it.
    ports: ["${HOST:-127.0.0.1}:${PORT:-4000}:4000"]
    depends_on:
      redis: { condition: service_healthy }

  accounts:
    <<: *service
    command: [serve, accounts]
    environment:
      <<: *service-settings
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}

  coach:
    <<: *service
    command: [serve, coach]

  daily-challenge:
    <<: *service
    command: [serve, daily-challenge]

  game:
    <<: *service
    command: [serve, game]

  leaderboard:
    <<: *service
    command: [serve, leaderboard]

  pips:
    <<: *service
    command: [serve, pips]

  social:
    <<: *service
    command: [serve, social]
    environment:
      <<: *service-settings
      COMMENTATOR_URL: ${COMMENTATOR_URL:-}
      COMMENTATOR_MODEL: ${COMMENTATOR_MODEL:-}
      COMMENTATOR_KEY: ${COMMENTATOR_KEY:-}
      COMMENTATOR_SECONDS: ${COMMENTATOR_SECONDS:-}

  postgres:
    <<: *container
    image: postgres:17.7-bookworm
    command:
      - postgres
      # Each replica of a service holds up to 10.
      - --max_connections=300
      # Otherwise the log would quote the rows and statements that fail, and with them live seeds.
      - --log_error_verbosity=terse
      - --log_min_error_statement=panic
    environment:
      POSTGRES_USER: tixy
      POSTGRES_DB: tixy
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run tixy secrets first}
    shm_size: 256m
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP, which the server that sets up a new volume does not yet answer.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tixy]
      interval: 5s
      start_period: 2m

  redis:
    <<: *container
    image: redis:7.4.7-alpine
    command: [redis-server, --requirepass, "${REDIS_PASSWORD:?run tixy secrets first}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes: [redis:/data]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 1m

  kafka:
    <<: *container
    image: apache/kafka:4.1.1
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      # The services make their topics themselves.
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      # With no second copy, an event that is acknowledged has to be on the disk.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: "1"
    volumes: [kafka:/var/lib/kafka/data]
    stop_grace_period: 45s
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-broker-api-versions.sh, --bootstrap-server=localhost:9092]
      interval: 20s
      timeout: 20s
      start_period: 2m

  prometheus:
    <<: *container
    image: prom/prometheus:v3.5.1
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=30d
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./infra/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:9090/-/ready"]
      interval: 10s
      start_period: 1m

  grafana:
    <<: *container
    image: grafana/grafana:12.3.1
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run tixy secrets first}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/overview.json
      # Each of these would call an outside address.
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
      GF_PLUGINS_PUBLIC_KEY_RETRIEVAL_DISABLED: "true"
      GF_SECURITY_DISABLE_GRAVATAR: "true"
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./infra/grafana/provisioning/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./infra/grafana/provisioning/datasources:/etc/grafana/provisioning/datasources:ro
      - ./infra/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:3000/api/health"]
      interval: 10s
      start_period: 1m

volumes:
  postgres:
  redis:
  kafka:
  prometheus:
  grafana:
