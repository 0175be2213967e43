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

## Keys and buttons, as the switch test names them

control-character = Key { $character }
# A key with no message of its own goes by the name that browsers give it, such as F5.
control-named = { $name }
control-unknown = A key
control-space = Space
control-enter = Enter
control-tab = Tab
control-backspace = Backspace
control-delete = Delete
control-shift = Shift
control-control = Ctrl
control-home = Home
control-end = End
control-page-up = Page Up
control-page-down = Page Down
control-up = Up arrow
control-down = Down arrow
control-left = Left arrow
control-right = Right arrow
control-left-button = Left button
control-right-button = Right button
control-middle-button = Middle button
control-other-button = Mouse button
control-touch = Touch
control-pad = Pad button

## The desktop

# $system is Rust's name for it. macOS keeps Ctrl and the arrows for itself.
help-helpers-key =
    Hold { $system ->
        [macos] Option
       *[other] Control
    } to work any menu with the arrows and Enter, or with the pointer. Escape goes back.
device-unreadable =
    This account is not allowed to read the switch box "{ $name }". To allow it, run "sudo usermod -aG input $USER" in a terminal, then log out and in again.
# Why the screen stays on, as the system shows it.
device-awake = Someone is playing
