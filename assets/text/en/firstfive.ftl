## Fitting in rounds

fit-round = A pressing game
    .hint = It is short, and helps the game to fit you.
    .later = Not now

## What a proposal will be like, in a child's words

proposal-pace =
    { $seconds ->
        [1] You can have 1 second for each press.
       *[other] You can have { $seconds } seconds for each press.
    }
proposal-room = A bit early or late is fine.
proposal-timing = The game will follow your own beat.
proposal-filters = Extra bumps will not count.
proposal-menus = Menus will wait longer.
proposal-exact = Exact settings
    .hint = For a helper: what was measured, and what would change.
    .text = Proposed: { $changes }.
    .paces = Steps fall on the music's beats, so in the built-in levels they come { $least } to { $most } s apart.

## Demonstrations

demonstration = Watch
    .spoken = Watch and listen.
    .skip = Press to skip
demonstrations = Show me how
idea-lane = When to press
    .words = Press when the big dot is in the ring.
idea-walking = Walking by myself
    .words = You walk by yourself. Press to hit.
idea-patterns = When to wait
    .words = A cross or a knock means wait. A dot or a chime means go.
idea-aiming = Aiming the ball
    .words = Press early to go left. Press late to go right.

## The figures behind a result

figures = My numbers
score-steps = The level gives { $budget } points, and each step of the music takes 1 away: { $steps } in all.
score-bonus = Gems and vaults added { $points }.
score-damage = Getting hurt took { $points }.
score-share = You keep the share of presses that hit: { $hits } of { $presses }.
score-stars = Waiting never costs a star.
score-endless = Your score is the room that you reached.
score-unfinished = Only a finished level has a score.
score-preset = This score counts towards your best on the { $preset } preset.
score-settings = This score counts towards your best with { $settings }.
score-setting = { $setting } { $value }
