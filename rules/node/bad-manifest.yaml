id: node/bad-manifest
severity: critical
doc: A control-plane manifest in the static-pod folder is not a valid pod.
needs: [hosts.manifests]
each: hostFaults.filter(f, f.kind == "bad-manifest")
causes:
  component-down: 'it.node + "/" + it.wanted[0]'
  listed: 'it.wanted[0] in ["etcd", "kube-apiserver"] ? "api-down" : it.wanted[0] == "kube-controller-manager" ? "controllers-stalled" : ""'
explains: [{rule: node/bad-manifest-logged, same: [node]}]
let: {syntax: 'it.found.exists(problem, problem.contains("yaml: "))'}
subject: '{{.path}}'
title: 'The static pod manifest `{{.path}}`{{on .nodes}} is {{if .syntax}}not valid YAML{{else}}not a valid Pod{{end}}'
summary: 'So the kubelet does not start {{.wanted}}, and there is no container log to read. The error in the file is `{{.found}}`.'
fix: '{{template "mend-manifest" .}}'
verify: |
  The pod is `Running` again:
  ```
  kubectl -n kube-system get pods -l component={{join .wanted ","}} -o wide
  ```
references:
  - title: 'Kubernetes: Create static Pods'
    url: https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/
tests:
  - name: a bad edit
    expect: diagnosis
    says: [not valid YAML, line 31]
    facts:
      hosts: [{node: cp-1, read: [manifests], badManifests: {/etc/kubernetes/manifests/kube-apiserver.yaml: "yaml: line 31: did not find expected key"}}]
      launches: &kubelet [{node: cp-1, component: kubelet, kind: process}]
  - name: an audit policy in the folder
    expect: silent
    facts:
      hosts: [{node: cp-1, read: [manifests], badManifests: {/etc/kubernetes/manifests/audit-policy.yaml: it is no pod}}]
      launches: *kubelet
