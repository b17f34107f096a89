# Each alert has an entry in docs/runbook.md, and a test in alerts.test.yml.
groups:
  - name: serving
    rules:
      - alert: PartDown
        # A stopped container leaves Docker's DNS, so its series vanish rather than turn to 0.
        expr: |
          absent(up{job="tixy", service="gateway"})
          or absent(up{job="tixy", service="accounts"})
          or absent(up{job="tixy", service="coach"})
          or absent(up{job="tixy", service="daily-challenge"})
          or absent(up{job="tixy", service="game"})
          or absent(up{job="tixy", service="leaderboard"})
          or absent(up{job="tixy", service="pips"})
          or absent(up{job="tixy", service="social"})
          or max by (job, service) (up{job="tixy"}) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No replica of {{ $labels.service }} answers
          runbook: docs/runbook.md#partdown

      - alert: DatabaseUnreachable
        # A figure that cannot be read is NaN, the one value that differs from itself.
        expr: group by (service) (tixy_outbox_events != tixy_outbox_events)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.service }} cannot query PostgreSQL"
          runbook: docs/runbook.md#databaseunreachable

      - alert: OperationsFailing
        expr: |
          sum by (service) (rate(tixy_operation_seconds_count{outcome=~"failed|unavailable"}[5m]))
          / sum by (service) (rate(tixy_operation_seconds_count[5m])) > 0.02
        # Longer than the window, so that a single error on a quiet site wakes nobody.
        for: 6m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of the operations of {{ $labels.service }} fail"
          runbook: docs/runbook.md#operationsfailing

      - alert: MovesSlow
        expr: |
          histogram_quantile(0.95, sum by (le) (
            rate(tixy_operation_seconds_bucket{service="gateway", operation=~"roll|score"}[5m])
          )) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One move in twenty takes more than 250 ms
          runbook: docs/runbook.md#movesslow

      - alert: PoolExhausted
        expr: max by (service) (tixy_pool_connections{state="waiting"}) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Queries of {{ $labels.service }} wait for a database connection
          runbook: docs/runbook.md#poolexhausted

      - alert: EventLoopDelayed
        expr: max by (service) (tixy_loop_delay_seconds{job="tixy"}) > 0.2
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: A replica of {{ $labels.service }} is short of CPU
          runbook: docs/runbook.md#eventloopdelayed

  - name: events
    rules:
      - alert: OutboxStuck
        expr: max by (service) (tixy_outbox_oldest_seconds) > 60
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.service }} cannot publish its events"
          runbook: docs/runbook.md#outboxstuck

      - alert: ConsumerBehind
        # Far behind, or never quite caught up: a stuck reader on a quiet site lags by only a few.
        expr: |
          max by (service, topic) (tixy_consumer_lag_events) > 1000
          or max by (service, topic) (min_over_time(tixy_consumer_lag_events[15m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.service }} does not keep up with {{ $labels.topic }}"
          runbook: docs/runbook.md#consumerbehind

      - alert: EventsParked
        expr: max by (service) (tixy_parked_events) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.service }} has set aside events that keep failing"
          runbook: docs/runbook.md#eventsparked

      - alert: DayUnsettled
        expr: max(tixy_pips_behind_seconds) > 3600
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: A day's pips have waited more than an hour to be settled
          runbook: docs/runbook.md#dayunsettled
