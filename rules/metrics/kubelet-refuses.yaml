id: metrics/kubelet-refuses
severity: critical
doc: Kubelets refuse metrics-server's requests.
log:
  match: '(?:Failed to scrape node|unable to fully (?:scrape|collect) metrics).*(?P<status>401 Unauthorized|403 Forbidden)'
  from: [metrics-server]
when: it.persists
causes: [aggregation-down]
subject: kubelet refuses
title: 'Kubelets answer metrics-server with {{.match.status}}'
summary: >-
  {{if eq .match.status "403 Forbidden"}}Its ClusterRole is from another version than its image: since 0.6 it needs `nodes/metrics`, and before that `nodes/stats`.{{else}}The kubelets do not check service-account tokens, because webhook authentication is off.{{end}}
fix: |
  1. {{if eq .match.status "403 Forbidden"}}Apply the whole manifest or chart of the version that runs.{{else}}Set `authentication.webhook.enabled: true` in each kubelet's configuration, and restart it.{{end}}
verify: '`kubectl top nodes` lists every node.'
references:
  - {title: metrics-server requirements, url: "https://github.com/kubernetes-sigs/metrics-server/blob/master/README.md"}
tests:
  - name: only the image was upgraded
    expect: diagnosis
    logs: [{text: '"Failed to scrape node" err="request failed, status: \"403 Forbidden\"" node="w1"'}]
  - name: it scrapes
    expect: silent
    logs: [{text: 'I0302 09:00:00.000000 1 scraper.go:115] "Scraping metrics from nodes" nodeCount=3'}]
