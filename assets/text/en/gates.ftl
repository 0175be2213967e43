## Gates

gate-wait = wait for the gate
gate-flown = flown to the gate
gate-seconds = { $seconds }
gate-reached =
    { $seconds ->
        [one] The gate opens in { $seconds } second
       *[other] The gate opens in { $seconds } seconds
    }

## In the report

report-reason-gate-shut = gate shut
    .meaning = The player was waiting at a gate for its moment in the music.
