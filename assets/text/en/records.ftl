## Why the switch's filters ignored a closing

filtered-switch-bounce = switch bounce
filtered-too-short = too short
filtered-cool-down = cool-down
filtered-paused = paused

## A run's result

summary-finished = Finished, with { $stars } of 3 stars
summary-unfinished = Not finished
summary-endless-over = Reached room { $room }
summary-endless-left = Left in room { $room }
summary-score = Score
summary-steps = Steps
summary-hits = Hits
summary-misses = Misses
summary-accuracy = Accuracy
summary-damage = Damage
summary-number = { $number }
summary-percent = { $percent }%
log-unwritten = The log { $path } could not be written: { $cause }
replay-disagrees = the result is not the one that Beatcrawl { $version } recorded (room { $room }, hits { $hits }, misses { $misses }, damage { $damage }, score { $score })

## Fitting's tasks

task-reaction = Catch the light
    .instruction = Wait for the light and the sound. Then press.
task-repeat = Again and again
    .instruction = Press again and again, as fast as feels good.
task-slow-steps = Slow steps
    .instruction = The notes go up and the big dot comes to the ring. Press when it gets there.
task-own-pace = Your own speed
    .instruction = Now at your own speed. Press each time the big dot gets to the ring.

## What fitting found. A $time is one of the first two messages.

measured-ms = { $ms } ms
measured-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } s
measured-reaction = You react in { $time }.
measured-lateness =
    { $side ->
        [before] You press { $time } before the step.
        [after] You press { $time } after the step.
       *[on] You press right on the step.
    }
measured-spread = Your timing varies by about { $time }.
measured-press = A press lasts { $time }.
measured-repeat = You can press again after { $time }.
measured-quickest = Your quickest presses were { $time } apart.
measured-bounce = Your switch bounces.
measured-brush = Some touches are too light to be presses.
measured-tremor = One press is sometimes followed by more.
measured-no-timing = Too few presses followed the steps to measure your timing.

## The suggestion after a level

suggested-offset =
    { $side ->
        [before] You press about { $time } before the step. The game can allow for that.
        [after] You press about { $time } after the step. The game can allow for that.
       *[on] You press about right on the step. The game can allow for that.
    }
suggested-room =
    { $presses ->
        [one] { $misses } of { $presses } press missed. The game can give you more room.
       *[other] { $misses } of { $presses } presses missed. The game can give you more room.
    }
