# promtool test rules infra/prometheus/alerts.test.yml
rule_files: [alerts.yml]

tests:
  - name: a part is down when it vanishes or no replica answers, and not while one does
    interval: 1m
    input_series:
      - series: up{job="tixy", service="gateway", instance="a"}
        values: 1x10
      - series: up{job="tixy", service="accounts", instance="a"}
        values: 1x10
      - series: up{job="tixy", service="coach", instance="a"}
        values: 1x10
      - series: up{job="tixy", service="daily-challenge", instance="a"}
        values: 1x10
      - series: up{job="tixy", service="leaderboard", instance="a"}
        values: 1x10
      - series: up{job="tixy", service="game", instance="a"}
        values: 1x10
      - series: up{job="tixy", service="game", instance="b"}
        values: 0x10
      - series: up{job="tixy", service="pips", instance="a"}
        values: 1x4 0x5
      - series: up{job="tixy", service="social", instance="a"}
        values: 1x4 stale
    alert_rule_test:
      - { eval_time: 6m, alertname: PartDown }
      - eval_time: 8m
        alertname: PartDown
        exp_alerts:
          - exp_labels: { severity: critical, job: tixy, service: pips }
            exp_annotations:
              summary: No replica of pips answers
              runbook: docs/runbook.md#partdown
          - exp_labels: { severity: critical, job: tixy, service: social }
            exp_annotations:
              summary: No replica of social answers
              runbook: docs/runbook.md#partdown

  - name: a figure that cannot be read tells of the database
    interval: 1m
    input_series:
      - series: tixy_outbox_events{service="game"}
        values: 0 3 NaN NaN NaN
      - series: tixy_outbox_events{service="pips"}
        values: 0 NaN 0 0 0
    alert_rule_test:
      - { eval_time: 3m, alertname: DatabaseUnreachable }
      - eval_time: 4m
        alertname: DatabaseUnreachable
        exp_alerts:
          - exp_labels: { severity: critical, service: game }
            exp_annotations:
              summary: game cannot query PostgreSQL
              runbook: docs/runbook.md#databaseunreachable

  - name: steady failures count, and refusals or a single failure do not
    interval: 1m
    input_series:
      - series: tixy_operation_seconds_count{service="game", outcome="ok"}
        values: 0+90x20
      - series: tixy_operation_seconds_count{service="game", outcome="failed"}
        values: 0+10x20
      - series: tixy_operation_seconds_count{service="social", outcome="refused"}
        values: 0+50x20
      - series: tixy_operation_seconds_count{service="pips", outcome="failed"}
        values: 0 0 0 1x17
    alert_rule_test:
      - { eval_time: 5m, alertname: OperationsFailing }
      - eval_time: 8m
        alertname: OperationsFailing
        exp_alerts:
          - exp_labels: { severity: critical, service: game }
            exp_annotations:
              summary: 10% of the operations of game fail
              runbook: docs/runbook.md#operationsfailing

  - name: slow moves count, and other slow operations do not
    interval: 1m
    input_series:
      - series: tixy_operation_seconds_bucket{service="gateway", operation="roll", le="0.25"}
        values: 0+100x20 2080+80x20
      - series: tixy_operation_seconds_bucket{service="gateway", operation="roll", le="1"}
        values: 0+100x41
      - series: tixy_operation_seconds_bucket{service="gateway", operation="roll", le="+Inf"}
        values: 0+100x41
      - series: tixy_operation_seconds_bucket{service="gateway", operation="signIn", le="0.25"}
        values: 0x41
      - series: tixy_operation_seconds_bucket{service="gateway", operation="signIn", le="1"}
        values: 0+100x41
      - series: tixy_operation_seconds_bucket{service="gateway", operation="signIn", le="+Inf"}
        values: 0+100x41
    alert_rule_test:
      - { eval_time: 20m, alertname: MovesSlow }
      - eval_time: 40m
        alertname: MovesSlow
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: One move in twenty takes more than 250 ms
              runbook: docs/runbook.md#movesslow

  - name: a pool is exhausted when queries keep waiting
    interval: 1m
    input_series:
      - series: tixy_pool_connections{service="game", state="waiting"}
        values: 4 0 2x10
      - series: tixy_pool_connections{service="pips", state="busy"}
        values: 10x12
    alert_rule_test:
      - { eval_time: 6m, alertname: PoolExhausted }
      - eval_time: 7m
        alertname: PoolExhausted
        exp_alerts:
          - exp_labels: { severity: warning, service: game }
            exp_annotations:
              summary: Queries of game wait for a database connection
              runbook: docs/runbook.md#poolexhausted

  - name: an event loop that stays delayed
    interval: 1m
    input_series:
      - series: tixy_loop_delay_seconds{job="tixy", service="coach"}
        values: 0.011x10 0.3x12
    alert_rule_test:
      - { eval_time: 15m, alertname: EventLoopDelayed }
      - eval_time: 22m
        alertname: EventLoopDelayed
        exp_alerts:
          - exp_labels: { severity: warning, service: coach }
            exp_annotations:
              summary: A replica of coach is short of CPU
              runbook: docs/runbook.md#eventloopdelayed

  - name: an outbox row that grows old
    interval: 1m
    input_series:
      - series: tixy_outbox_oldest_seconds{service="game"}
        values: 0+60x10
      - series: tixy_outbox_oldest_seconds{service="pips"}
        values: 2x10
    alert_rule_test:
      - { eval_time: 3m, alertname: OutboxStuck }
      - eval_time: 5m
        alertname: OutboxStuck
        exp_alerts:
          - exp_labels: { severity: critical, service: game }
            exp_annotations:
              summary: game cannot publish its events
              runbook: docs/runbook.md#outboxstuck

  - name: a reader that is far behind or stuck, and not one that catches up
    interval: 1m
    input_series:
      - series: tixy_consumer_lag_events{service="pips", topic="tixy.games"}
        values: 0 5000x30
      - series: tixy_consumer_lag_events{service="social", topic="tixy.games"}
        values: 0 2x30
      - series: tixy_consumer_lag_events{service="leaderboard", topic="tixy.games"}
        values: 0 40x8 0 40x8 0 40x8 0 40x3
    alert_rule_test:
      - eval_time: 12m
        alertname: ConsumerBehind
        exp_alerts:
          - exp_labels: { severity: warning, service: pips, topic: tixy.games }
            exp_annotations:
              summary: pips does not keep up with tixy.games
              runbook: docs/runbook.md#consumerbehind
      - eval_time: 30m
        alertname: ConsumerBehind
        exp_alerts:
          - exp_labels: { severity: warning, service: pips, topic: tixy.games }
            exp_annotations:
              summary: pips does not keep up with tixy.games
              runbook: docs/runbook.md#consumerbehind
          - exp_labels: { severity: warning, service: social, topic: tixy.games }
            exp_annotations:
              summary: social does not keep up with tixy.games
              runbook: docs/runbook.md#consumerbehind

  - name: a parked event, told once for all replicas
    interval: 1m
    input_series:
      - series: tixy_parked_events{service="pips", instance="a"}
        values: 0 0 1
      - series: tixy_parked_events{service="pips", instance="b"}
        values: 0 0 1
    alert_rule_test:
      - { eval_time: 1m, alertname: EventsParked }
      - eval_time: 2m
        alertname: EventsParked
        exp_alerts:
          - exp_labels: { severity: warning, service: pips }
            exp_annotations:
              summary: pips has set aside events that keep failing
              runbook: docs/runbook.md#eventsparked

  - name: a day that waits for more than an hour
    interval: 1m
    input_series:
      - series: tixy_pips_behind_seconds{service="pips"}
        values: 0+60x70
    alert_rule_test:
      - { eval_time: 60m, alertname: DayUnsettled }
      - eval_time: 70m
        alertname: DayUnsettled
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: A day's pips have waited more than an hour to be settled
              runbook: docs/runbook.md#dayunsettled
