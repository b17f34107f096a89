global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: tixy
    # Most series name their service already. The target's label is for the process's own.
    honor_labels: true
    # Docker answers a name with the address of each replica, so this follows --scale.
    dns_sd_configs:
      - names: [gateway]
        type: A
        port: 9464
      - names: [accounts, coach, daily-challenge, game, leaderboard, pips, social]
        type: A
        port: 4000
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: service
