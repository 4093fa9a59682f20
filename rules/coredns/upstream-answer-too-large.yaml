id: coredns/upstream-answer-too-large
severity: warning
doc: CoreDNS cannot parse its upstream's answers, which are larger than the UDP size that was agreed.
log:
  match: 'plugin/errors: .*(?:dns: overflow(?:ing header size| unpacking)|dns: buffer size too small)'
when: it.persists
subject: upstream answer too large
title: CoreDNS cannot parse its upstream's answers, which are larger than the UDP size that was agreed
summary: >-
  The upstream server or a router does not truncate as it should.
fix: |
  1. Add `force_tcp` to the `forward` plugin, or `bufsize 1232` to the server block, or forward to another server.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: The forward plugin, url: "https://coredns.io/plugins/forward/"}
tests:
  - name: a home router
    expect: diagnosis
    logs: [{text: '[ERROR] plugin/errors: 2 login.example. A: dns: overflow unpacking uint16'}]
  - name: an answer
    expect: silent
    logs: [{text: '[INFO] 10.244.0.7:4100 - 1 "A IN login.example. udp 40 false 512" NOERROR'}]
