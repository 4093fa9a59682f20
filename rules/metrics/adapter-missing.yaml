id: metrics/adapter-missing
severity: critical
doc: The HorizontalPodAutoscaler uses a custom metric that no adapter serves.
log:
  match:
    - '[Nn]o (?:known available metric versions found|custom metrics API \(custom\.metrics\.k8s\.io\) registered)'
    - '[Tt]he server could not find the metric \S+ for'
when: it.persists
subject: adapter missing
title: The HorizontalPodAutoscaler uses a custom metric that no adapter serves
summary: >-
  metrics-server has only CPU and memory. Other metrics need an adapter, such as prometheus-adapter, with a rule that finds the series: `{{clip .message}}`.
fix: |
  1. See what is served. Install the adapter, or correct its rule and its Prometheus address:
     ```
     kubectl get --raw /apis/custom.metrics.k8s.io/v1beta1
     ```
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Horizontal Pod Autoscaling, url: "https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale/"}
tests:
  - name: no adapter
    expect: diagnosis
    logs: [{text: 'unable to get metric requests: unable to fetch metrics from custom metrics API: no known available metric versions found'}]
  - name: it scales
    expect: silent
    logs: [{text: 'New size: 3; reason: pods metric requests above target'}]
