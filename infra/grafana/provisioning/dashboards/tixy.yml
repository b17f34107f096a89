apiVersion: 1
providers:
  - name: Tixy
    folder: Tixy
    type: file
    options:
      path: /etc/grafana/dashboards
