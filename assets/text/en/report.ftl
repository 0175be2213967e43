## The page

report-language = en
report-heading = Beatcrawl report
report-title =
    { $count ->
        [0] Beatcrawl report: No runs yet
       *[other] Beatcrawl report: { $names }
    }
report-empty = Play a level with “Keep replays” on, and then make the report again.
report-left-out = The run of { $level } at { $date } is left out: { $cause }
report-footer = Made by Beatcrawl { $version }. Times are as the game measured them: they include any delay of the switch or the headphones that it was not told of. A press beyond the end of a plot is drawn at its edge. This is a record of play, not a clinical test.
report-unnamed = Unnamed player
report-logs = Press logs
    .aside = A log holds no offset and no releases. Lateness here is what was left after the player's offset, and the logs are taken to be of one person's timed play.
    .note = a log: add the offset played with to lateness_ms and offset_ms; keep any longer min_step_ms
report-counts =
    { $sessions ->
        [one] { $sessions } session
       *[other] { $sessions } sessions
    } · { $runs ->
        [one] { $runs } run
       *[other] { $runs } runs
    } · { $closings ->
        [one] { $closings } closing of the switch
       *[other] { $closings } closings of the switch
    }
report-sections = Sections for { $name }
report-section-short = In short
report-section-figures = How they press
report-section-notes = Notes
report-section-fittings = What each fitting measured
report-section-slips = When the sound slipped
report-section-proposal = Proposed settings
report-section-errors = Timing error
report-section-change = Change between sessions
report-section-drift = Drift through a session
report-section-ignored = Presses that were ignored
report-section-rooms = Rooms that hurt
report-section-runs = Runs and how they were recorded

## Figures and dates

report-signed =
    { $sign ->
        [-1] −{ $size }
        [1] +{ $size }
       *[0] { $size }
    }
report-ms = { $ms } ms
report-seconds = { NUMBER($seconds, minimumFractionDigits: 2) } s
report-run-time = { NUMBER($seconds, minimumFractionDigits: 3) } s
report-rough = { $seconds } s
report-range = { $from } to { $to }
report-unknown = not known
report-date-day =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
report-date-short =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
report-date-brief = { report-date-short }, { $time }
report-date-whole = { report-date-short } { $year }, { $time }
report-zone =
    { $source ->
        [browser] Times are local, in the time zone of the browser that made this report: { $zone }.
       *[system] Times are local, in the time zone of the computer that made this report: { $zone }.
    }
    .unnamed =
        { $source ->
            [browser] Times are local, by the clock of the browser that made this report: UTC{ $offset } on the last day.
           *[system] Times are local, by the clock of the computer that made this report: UTC{ $offset } on the last day.
        }

## The headings of columns and tiles

report-column-closings = Closings
report-column-damage = Damage
report-column-default = Default
report-column-drift = Drift
report-column-effect = What it does
report-column-ended = Ended
report-column-error = Error
report-column-excused = Misses excused
report-column-habits = Also seen
report-column-hits = Hits
report-column-holds = It holds
report-column-last-played = Last played
report-column-lateness = Lateness
report-column-meaning = What happened
report-column-median = Median lateness
report-column-misses = Misses
report-column-moments = Minutes and seconds into the run
report-column-platform = Platform
report-column-played = Time played
report-column-press = Press length
report-column-presses = Presses
report-column-proposed = Proposed
report-column-reaction = Reaction
report-column-reason = Reason
report-column-repeat = Fastest repeat
report-column-result = Result
report-column-room = Room
report-column-run = Run
report-column-runs = Runs
report-column-score = Score
report-column-session = Session
report-column-setting = Setting
report-column-settings = Settings
report-column-spread = Spread
report-column-stamping = How presses were stamped
report-column-time = Time
report-column-timed = Timed presses
report-column-verdict = Verdict
report-column-version = Game version
report-column-when = When
report-column-why = Why
report-column-window = Window

## In short

report-point-played =
    { $runs ->
        [one] Played { $runs } run
       *[other] Played { $runs } runs
    } { $minutes ->
        [0] in under a minute
        [one] in about a minute
       *[other] in about { $minutes } minutes
    }, and finished { $finished }.
report-point-reaction = When fitted on { $date }, took about { $time } to answer a cue.
report-point-repeat = Can press again after about { $time }.
report-point-timing =
    .late = In levels, usually presses about { $time } after the beat, give or take { $spread }.
    .on = In levels, usually presses on the beat, give or take { $spread }.
    .early = In levels, usually presses about { $time } before the beat, give or take { $spread }.
report-point-hits =
    { $timed ->
        [one] Of { $timed } timed press, { $share } was in time.
       *[other] Of { $timed } timed presses, { $share } were in time.
    } That depends on the levels and settings, which usually allowed { $reach } either way.
    .of-logs =
        { $timed ->
            [one] Of { $timed } timed press, { $share } was in time.
           *[other] Of { $timed } timed presses, { $share } were in time.
        } That depends on the levels and settings.
report-point-settings =
    { $changes ->
        [0] The latest runs suggest no change to the settings.
        [one] The latest runs suggest a change to one setting: see Proposed settings.
       *[other] The latest runs suggest changes to { $changes } settings: see Proposed settings.
    }
report-point-sound =
    { $runs ->
        [one] The device's sound slipped in { $runs } run.
       *[other] The device's sound slipped in { $runs } runs.
    } No miss just after a slip was counted.

## How they press

report-tile-reaction = From a cue that could not be foreseen to the press.
report-tile-repeat = From press to press, when asked to be quick.
report-tile-lateness = The median time from step to press. Below zero is early.
report-tile-spread = How much that varies. Smaller is steadier.
report-tile-press = How long the switch is held.
report-source =
    .fitting = Fitting, { $date }
    .play = In levels
report-unmeasured = Not measured
    .why = Only fitting measures reaction and fastest repeat. Lateness and spread need { $fewest } timed presses, and untimed play gives none.
report-outpaced =
    { $runs ->
        [one] In { $runs } run the presses fell all over the time between steps, so it gives no lateness or spread.
       *[other] In { $runs } runs the presses fell all over the time between steps, so they give no lateness or spread.
    } Fitting measures these on slower steps.
    .note = the presses fell all over the time between steps, so they give no lateness or spread
report-notes =
    .name = Player's full name
    .by = Written by
    .date = Date
    .aside = What you type here is printed, but not kept in this file. To keep it, print to a PDF.

## Fittings

report-fittings = Fittings, oldest first
    .what = Fitting sets tasks of its own, so these figures do not depend on any level.
report-habit =
    .bounce = Switch chatter, up to { $time }.
    .brush = Slight touches, up to { $time }.
    .tremor = Unmeant second presses, within { $time }.

## Slips of the sound

report-slips = Runs with a press just after a slip
    .none = No press came just after a slip of the sound.
    .what = A busy device can drop or delay its sound, which moves the beat. That is the device's fault, so a miss in the next two seconds is excused. A slip with no press after it is not recorded.
    .moments =
        { $more ->
            [0] { $first }
           *[other] { $first } and { $more } more
        }

## Proposed settings

report-proposal = Changes that fitting proposes
    .none =
        { $runs ->
            [one] From the { $timed } timed presses of the last run, fitting would change nothing.
           *[other] From the { $timed } timed presses of the last { $runs } runs, fitting would change nothing.
        }
    .some =
        { $runs ->
            [one] From the { $timed } timed presses of the last run, fitting would make these changes.
           *[other] From the { $timed } timed presses of the last { $runs } runs, fitting would make these changes.
        } It aims at 95% hits or more.
    .shift = { $time } from the one played
    .at-least = at least { $time }
    .aside = Fitting, in the game's menu, measures the player with tasks of its own and is surer. In play, a press more than half a step late passes for an early one, and nothing tests how quickly the player can press.

## Plots

report-errors = Presses by timing error
    .what = How far each press fell from its step, after the player's offset.
    .window = The window usually reached { $reach } either side.
    .misses =
        { $all ->
            [0] No press missed.
           *[other] Misses: { $early } early, { $late } late.
        }
    .axis = ← early · timing error, ms · late →
    .below = below { $time }
    .above = { $time } and above
    .description =
        { $presses ->
            [one] Histogram of the timing error of { $presses } press.
           *[other] Histogram of the timing error of { $presses } presses.
        } Half of them lie between { $low } and { $high }.
    .table = Timing error as a table
report-change = From session { $first } to session { $last }, lateness went from { $old_lateness } to { $new_lateness }, spread from { $old_spread } to { $new_spread }, and hits from { $old_hits } to { $new_hits }. Levels and settings may differ between sessions.
    .none = This needs two sessions of timed play, an hour or more apart.
    .description = Lateness and spread in each session. The next table has the figures.
    .table = Sessions
report-drift = Lateness through session { $session }
    .what = Presses that come later and later can be a sign of tiredness.
    .latest = These are the last { $shown } sessions, newest first.
    .session = Session { $session }: { $label }
    .unknown = There are too few presses to show a drift.
    .earlier = The last third of the presses came { $time } earlier than the first.
    .later = The last third of the presses came { $time } later than the first.
    .axis = Time played, minutes and seconds
    .description = Lateness through session { $session }, press by press. { $finding }
    .table = Session { $session } as a table
report-lateness-axis = Lateness, ms
report-key-hit = Hits
report-key-miss = Misses
report-key-zero = The step
report-key-window = The usual window
report-key-dot = Hit
report-key-cross = Miss
report-key-trend = Median
report-key-run = Alternate runs
report-key-lateness = Lateness
report-key-range = One spread either side

## Ignored presses. A reason's id follows the words that a log has for it.

report-ignored = Ignored closings, by reason
    .none = No closing of the switch was filtered or ignored.
    .some =
        { $all ->
            [one] The game ignored { $ignored } of { $all } closing.
           *[other] The game ignored { $ignored } of { $all } closings.
        } An ignored press costs the player nothing.
report-no-reason = no reason given
report-reason-switch-bounce = { filtered-switch-bounce }
    .meaning = The contact chattered within one press.
report-reason-too-short = { filtered-too-short }
    .meaning = It ended before the acceptance time.
report-reason-cool-down = { filtered-cool-down }
    .meaning = It came within the cool-down of the last press.
report-reason-paused = { filtered-paused }
    .meaning = The game paused before it became a press.
report-reason-counting-in = counting in
    .meaning = It came during a count-in.
report-reason-step-already-used = step already used
    .meaning = An earlier press had already hit that step.
report-reason-stunned = stunned
    .meaning = The player was stunned after bouncing off a shield.
report-reason-being-carried = being carried
    .meaning = An assist was carrying the player.
report-reason-the-sound-slipped = the sound slipped
    .meaning = It would have missed, but the sound had just slipped.
report-reason-level-over = level over
    .meaning = The level had ended.
report-reason-too-soon-for-the-ball = too soon for the ball
    .meaning = In a vault, it came before the ball's window.
report-reason-too-late-for-the-ball = too late for the ball
    .meaning = In a vault, it came after the ball had been lost.
report-reason-no-ball-to-hit = no ball to hit
    .meaning = In a vault, no ball was near the paddle.

## Rooms that hurt

report-rooms = Rooms with damage or misses
    .worst = The worst { $shown } of { $all } rooms
    .none = No room caused damage or a miss.
    .unknown = These logs do not say where each press was made.
    .causes = Damage comes from a raised shield or a trap. A miss counts against the room that the player was trying to enter.
    .of-logs = A log shows bounces off shields, but not damage from traps.
    .room = { $title }, room{ "\u00A0" }{ $room }
report-holds-enemy = enemy “{ $name }”
report-holds-trap = trap
report-holds-gem = gem
report-holds-spring = spring
report-holds-sign = sign
report-holds-vault = vault
report-holds-gate = gate
report-holds-exit = exit
report-holds-nothing = nothing

## Runs and their presses

report-runs = Runs, oldest first
report-numbered-run = { $run }. { $title }
report-of-run = Run { $run }: { $text }
report-result =
    .finished = { $stars } of 3 stars
    .unfinished = not finished
    .endless-over = reached room { $room }
    .endless-left = left in room { $room }
report-setting = { $label }: { $value }.
report-settings = Settings, and each change to them
    .when =
        { $leg ->
            [0] From run { $run }
           *[other] During run { $run }
        }
report-equipment = Equipment
report-latest-presses = Each press of the latest runs
report-presses = Each press
    .aside = For all of them as CSV, add --presses to the report command.
    .all = The presses of run { $run }
    .first = The first { $shown } of { $all } presses of run { $run }
report-verdict-hop = hop
report-verdict-strike = strike
report-verdict-bounce = bounce
report-verdict-early = early
report-verdict-late = late
report-verdict-return = return
report-verdict-ignored = ignored
report-why =
    .untimed = untimed
    .shielded = inside the window, but the shield was up
    .inside = inside the window
    .outside = outside the window
