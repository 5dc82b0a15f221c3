title: Small Beer
rules: bastards
opening: It begins.
standing: {guild: the Guild}
news: {if: snubbed, text: Somebody was snubbed.}
jobs:
  first: {job: first.yaml, after: [{if: success(first), text: Cheers., else: Jeers.}]}
  second: {job: second.yaml, if: done(first)}
closing: It ends after {jobs_done}.
interlude:
  scenario: inn.yaml
  set: {visit: jobs_done, won: last_success, from_first: last(first)}
for_one_job: tip
