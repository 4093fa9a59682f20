id: runtime/pull-secret-unusable
severity: warning
doc: A pod's pull secret is missing or malformed.
log:
  match:
    - '[Uu]nable to retrieve some image pull secrets \((?P<name>[^)]+)\)'
    - '[Uu]nable to retrieve pull secret \S+/(?P<name>\S+) for'
    - '[Uu]nable to parse auth field'
    - 'data\[\.dockerconfigjson\]: (?:Invalid|Required) value'
# The kubelet warns at each sync, also of a pod that has its image.
when: it.pasted && troubledPods.get(it.pod) in ["", "image-pull"]
layer: workload
explains: [{rule: workloads/image-pull-denied, same: [node]}]
subject: pull secret unusable
title: '{{with .match.name}}The pull secret `{{.}}` does not exist in the pod''s namespace{{else}}The pull secret''s `.dockerconfigjson` is malformed{{end}}'
summary: >-
  The image is then pulled without credentials. A pull secret must be in each namespace that uses it, and its `auth` must be the base64 of `USER:PASSWORD`.
fix: |
  1. Create it in the pod's namespace with `kubectl create secret docker-registry`, or correct the name in `imagePullSecrets`.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Pull an image from a private registry, url: "https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/"}
tests:
  - name: another namespace
    expect: diagnosis
    logs: [{text: 'Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed.'}]
  - name: it is pulled
    expect: silent
    logs: [{text: 'Successfully pulled image "shop/web:1"'}]
