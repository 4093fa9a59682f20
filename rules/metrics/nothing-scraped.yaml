id: metrics/nothing-scraped
severity: warning
confidence: possible
doc: metrics-server has no metrics, because it has not scraped a kubelet yet.
log:
  match:
    - 'probe="metric-storage-ready" err="(?:no metrics to serve|not metrics to serve)'
    - '[Nn]o metrics known for (?:pod|node)'
when: it.persists
explainedBy: [{rule: "metrics/{kubelet,node}-*", same: [node]}]
subject: nothing scraped
title: metrics-server has no metrics, because it has not scraped a kubelet yet
summary: >-
  That is normal for its first minute. After that, it usually does not trust the kubelets' self-signed certificates, or cannot resolve or reach the nodes.
fix: |
  1. Get its errors, and analyze them:
     ```
     kubectl -n kube-system logs deployment/metrics-server | grep -i scrape | tail -n 10
     ```
verify: '`kubectl top nodes` lists every node.'
references:
  - {title: metrics-server known issues, url: "https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md"}
tests:
  - name: not ready
    expect: diagnosis
    logs: [{text: '"Failed probe" probe="metric-storage-ready" err="no metrics to serve"'}]
  - name: it serves
    expect: silent
    logs: [{text: 'Serving securely on [::]:10250'}]
