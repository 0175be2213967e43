## Figures on pages

figure-star-finish = Finish
figure-star-unhurt = No damage
figure-star-hits = 90% hits
# The two ends of the plot of presses.
figure-soon = soon
figure-late = late
# The two kinds of closing in the switch test.
figure-counted = counted
figure-filtered = filtered
figure-progress = { $percent }%

## Gauges at the top of a level

gauge-count = { $count }
gauge-streak = streak
gauge-room = room { $room }
gauge-bonus = Bonus { $points }
# A power-up, and the returns that it has left.
gauge-wide = Wide paddle { $count }
gauge-slow = Slow ball { $count }
gauge-multi = Multi-ball { $count }

## Words during play

vault-aim = Press soon to aim left, late to aim right
banner-pausing = Pausing in { $seconds }
banner-serve = press to serve
banner-perfect = perfect
banner-good = good
banner-too-soon = too soon
banner-too-late = too late
banner-blocked = blocked
banner-ouch = ouch
banner-chain-broken = chain broken
banner-ball-lost = ball lost
banner-vault = vault +{ $points }
banner-gem = gem +{ $points }
# Why a press did nothing.
banner-counting-in = counting in
banner-window-used = step already used
banner-stunned = stunned
banner-carried = being carried
banner-excused = the sound slipped
