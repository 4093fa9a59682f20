id: pki/webhook-ca-unusable
severity: warning
doc: A webhook's caBundle is empty, does not parse, or has expired.
each: webhooks.filter(w, w.service != "")
let:
  expired: '"time" in known && size(it.cas) > 0 && it.cas.all(c, c.notAfter < now)'
  jobs: workloads.filter(w, w.kind == "Job" && w.ready < w.desired && it.service.startsWith(w.namespace + "/"))
when: it.caBundle in ["empty", "invalid"] || expired
evidence: jobs
about: {webhook: it.name}
causes: [writes-refused]
explains: [{rule: pki/webhook-certificate-refused, same: [webhook]}]
# The pod that is missing is often the one that fills it in.
explainedBy: [{rule: api/webhook-has-no-backend, same: [webhook]}]
subject: '{{.configuration}}'
title: 'The `caBundle` of {{.kind}} {{.configuration}} {{if .expired}}has expired{{else if eq .caBundle "empty"}}is empty{{else}}contains no certificate{{end}}'
summary: >-
  The apiserver cannot verify the webhook at {{.service}}, so requests for {{pluck .items "resources"}} {{if eq .failurePolicy "Ignore"}}skip it{{else}}fail{{end}}. The cluster's own certificates are not at fault.
  {{with .jobs}}The Job {{pluck . "name"}}, which may be the one to fill it in, has not completed.{{else}}Whatever should fill it in (an install Job, cert-manager's cainjector, or the webhook itself) has not.{{end}}
fix: |
  1. Find out why it was not filled in. An old `kube-webhook-certgen` image fails from Kubernetes 1.22.
  ```
  kubectl -n {{dir .service}} get jobs,pods
  ```
  2. Fix that and run it again, usually by upgrading or reinstalling the webhook's chart.
verify: |
  This prints the start of a certificate in base64:
  ```
  kubectl get {{.kind}} {{.configuration}} -o 'jsonpath={.webhooks[0].clientConfig.caBundle}' | head -c 40
  ```
references:
  - title: 'Kubernetes: Contacting an admission webhook'
    url: https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/#contacting-the-webhook
tests:
  - name: the patch Job failed
    expect: diagnosis
    says: [The Job admission-patch]
    explains: [pki/webhook-certificate-refused]
    facts:
      webhooks: [{name: validate.example.io, kind: ValidatingWebhookConfiguration, configuration: gate, service: gate/admission, failurePolicy: Fail, caBundle: empty}]
      workloads: [{kind: Job, namespace: gate, name: admission-patch, desired: 1}]
    logs: [{text: 'failed calling webhook "validate.example.io": Post "https://admission.gate.svc:443/validate?timeout=10s": x509: certificate signed by unknown authority'}]
  - name: a public URL needs none
    expect: silent
    facts: {webhooks: [{name: validate.example.io, url: 'https://hook.example', caBundle: empty}]}
