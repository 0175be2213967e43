## Words that many screens use

back = Back
ok = OK
cancel = Cancel
wait = Please wait
read-on = Read on
    .press = Press to read on
scan-step = Press to move on. Wait to select.
scan-resting = Resting. Press to go on.
stars =
    { $all ->
        [one] { $won } of { $all } star
       *[other] { $won } of { $all } stars
    }
medal-par = Par
medal-gems = Every gem
medal-perfect = All perfect
spoken-medal = Medal: { $medal }

## The title and quitting

title = Beatcrawl
title-play = Play
quit = Quit
quit-question = Quit the game?
    .text =
        { $unsaved ->
            [0] { "" }
           *[other] Some of what you did is not saved yet. The game will try once more.
        }
    .no = Stay
    .yes = Quit

## Choosing a level

levels = Levels
levels-reading = Finding your levels
levels-own = Your levels
    .about = Levels in { $place }, and any that you drop on the window.
    .readme = Levels (.ron) and packs (.zip) in this folder appear under Your levels.
levels-endless = Endless
    .hint = Three hearts, and it only gets harder.
levels-best = best { $score }
levels-broken = broken
# $mark tells apart levels of one name: the name of its file, or a number.
levels-namesake = { $name } ({ $mark })
levels-remove = Remove a level
levels-remove-question = Remove { $name }?
    .text =
        { $browser ->
            [0] Your stars stay, and its file is set aside, not destroyed.
           *[other] Your stars stay. To get it back, open its file or link again.
        }
    .no = Keep it
    .yes = Remove it

## In a level

level-opening = Opening { $name }
level-by = By { $author }
level-start = Press to start
level-watch = Press to watch
level-carry-on = Carry on
level-room = room { $room }
level-again = Start again
level-again-question = Start again?
    .text = You would lose your place in room { $room }.
    .no = Keep my place
level-leave = Leave the level
level-pausing = Pausing
level-reloaded = Reloaded.
level-no-bot = The bot cannot play this: { $why }
level-hearts =
    { $left ->
        [one] Last heart
       *[other] { $left } hearts left
    }
news-vault = Vault. { vault-aim }. Press to serve
news-vault-untimed = Vault. Press to serve
news-ball-lost = Ball lost
news-ball-lost-serve = Ball lost. Press to serve
news-vault-cleared = The way is open. Bonus { $points }
news-vault-skipped = Vault skipped
pause = Paused
pause-score = Your score so far is { $score }. It is kept if you leave.
pause-skip-vault = Skip the vault
    .hint = You lose only its bonus.

## Results

results-cleared = { $name } cleared
results-no-hearts = Out of hearts
results-replay-over = End of the replay
results-solving = Counting your medals
results-stop = Stop pressing to go on.
results-new-best = A new best score with these settings!
results-best = Your best with these settings is { $score }.
results-earlier-settings = That is how you played most of it.
results-next = Next level
results-play = Play again
results-watch = Watch again
results-suggestion = See a suggestion

## Help

help = Help
topic-playing = How to play
    .text = Press on the beat to hop one room. Enemies raise and lower their shields in a pattern. Strike when the shield is down. Waiting takes a few points, but never a star, and nobody dies.
topic-hazards = Traps, gems and springs
    .text = A trap hurts if you are on it when it fires, so plan your run across. Enter a gem or a spring on one of its open steps to take it.
topic-vaults = Vaults
    .text = Break the wall to go on. Press as the ball lands: early sends it left, and late sends it right. A lost ball costs only a bonus point. The pause menu can skip a vault.
topic-ear = Playing by ear
    .text = Just before each step, a bright chime means press and a dull knock means wait. A soft blip means that the way is free, and it rises as something comes near.
topic-pausing = Pausing
    .text = Stop pressing. After a countdown the pause menu opens, and the wait costs nothing. Escape pauses at once.
topic-helpers = For helpers
    .text = { help-helpers-key }
sounds = The sounds
    .entry = Hear the sounds
    .text = Choose one to hear it.
sound-opening = Press on the next step
sound-shut = Wait
sound-path = The way is free
sound-hop = Hop
sound-strike = Strike
sound-bounce = Bounce
sound-early = Too soon
sound-late = Too late
sound-trap = Trap
sound-gem = Gem
sound-brick = A brick breaks, on the left
sound-lost = Ball lost

## Fitting and the switch test

fit = Fit the game to me
    .hint = A minute or two of pressing finds settings that suit you.
    .start = Start
    .stop = Stop fitting
    .done =
        { $presses ->
            [0] That is the end.
           *[other] Well done! You can stop now.
        }
fit-no-press = No press was seen
    .text = So nothing could be measured. Try again, and press when the light or the marker asks. Test my switch, in Settings, shows whether your presses arrive.
proposal = Good pressing!
    .nothing = The game fits you as it is.
    .yes = Yes, please
    .no = No, thank you
proposal-change = { $setting } from { $old } to { $new }
switch-test = Switch test
    .entry = Test my switch
    .hint = Shows what your switch sends, and what is filtered.
    .text = Press as you like. For the menu, stop pressing.
    .countdown = Menu in { $seconds } s
    .again = Go on testing
    .line = { $name }, { $ms } ms: { $fate }
    .spoken = { $name }: { $fate }
    .waiting = waiting
    .counted = counted
    .ignored = ignored, { $why }

## Profiles

who = Who is playing?
    .new = Someone new
profiles = Profiles
    .text = This profile is { $name }.
    .new = New profile
    .choose-name = Choose a name
    .remove = Remove this profile
    .bring-back = Bring back a profile
    .brought-back = { $name } is back.
profiles-remove-question = Remove { $name }?
    .text = It is set aside, and can be brought back.
    .no = Keep it
    .yes = Remove it
profiles-are-you = Are you { $name }?
    .text = This profile works the menus in its own way. Unless you say yes, it is not opened.
    .no = No
    .yes = Yes
    .lapse = { $name } was not opened.
profile-first-name = Player
# Short, and unlike each other when spoken.
profile-names = Fox, Otter, Panda, Tiger, Robin, Dolphin, Koala, Badger, Penguin, Zebra, Hedgehog, Llama
profile-unreadable = Your profile could not be read: { $why }. It is left as it is.
profile-from-copy = Your profile was damaged, so its last good copy is loaded.
profile-lost = Your profile was damaged and has no good copy, so it starts again.
profile-damage-kept = What was damaged is kept in the folder “{ $folder }”.
profile-newer = Your profile is from a newer Beatcrawl. It is left as it is, and what you do here is saved beside it.
profile-bad-setting = A saved setting is back at its default: { $why }.
carry-file = Save as a file
    .hint = To restore it, drop the file on the game.
    .title = Profile
carry-bookmark = Save as a bookmark
    .hint = The bookmark brings back your settings and stars.
    .title = Bookmark this page now
    .text = Until you press, the page's address holds your settings and stars as they are today. Anyone you give that address to can read them.
    .page-title = Beatcrawl: { $name }
restore-done = The profile { $name } is restored.
restore-renamed = Restored as { $name }. The { $other } that was here is unchanged.
restore-same = { $name } is here already, with the same settings.
restore-question = Restore the settings of { $name }?
    .text = They have changed since this copy was made. Restoring changes { $changes }. Stars stay.
    .no = Keep them as they are
    .yes = Restore them

## Replays, reports and files

records-kept = Runs kept for { $name }: { $count }. They never leave this device.
records-report = Save a report
    .hint = A page about your timing, to print or to share.
    .title = Report
records-last = Save my last replay
    .title = Replay
records-all = Save all my replays
    .hint = As one zip file.
    .title = Replays
records-none = There is nothing to report yet. Play a level first.
records-delete = Delete my replays
records-delete-question = Delete your replays?
    .text = Stars and best scores stay.
    .no = Keep them
    .yes = Delete them
saved-as = Saved as { $place }
place-browser = this browser
place-downloads = { $name }, in your downloads
save-failed = The game cannot save in { $place }: { $why }.
save-no-room = there is no room left
save-blocked = a file is where a folder should be
save-forbidden = it is not allowed to write there
save-later = { $error } You can play on, and it will keep trying.
save-caught-up = Everything is saved now.
arrival-kept = { $name } is now in Your levels.
arrival-revised = { $name } has taken the place of its earlier version in Your levels.
arrival-refused = { $file } cannot be opened: { $why }
arrival-bad-bookmark = The profile in this link is cut short or damaged.
link-bad-preset = there is no preset “{ $name }”; try classic, standard, relaxed, unhurried or untimed
link-bad-settings = The settings in the link are not used: { $why }.

## The sound device

device-none = No sound device: playing on silently.
device-lost = The sound device has gone. You can wait for it, or play on silently.
device-back = The sound is back.
device-stalled = The computer stalled, so the game paused.

## Settings

settings = Settings
settings-group-timing = Timing
settings-group-switch = Switch
settings-group-menus = Menus
settings-group-sound = Sound
settings-group-picture = Picture
settings-group-records = Replays and reports
settings-clash = { $setting } is { $value } for now, since anything shorter would not work with your switch settings.
trial-question = Does this work for you?
    .text = Unless you keep it, the old setting comes back by itself.
    .no = Undo
    .yes = Keep it
    .lapse = The old setting is back.
trial-countdown = Going back in { $seconds } s
presets = Preset
    .hint = How quick and exact your presses need to be.
    .own = your own
    .keep = Keep my own
preset-classic = classic
    .help = A press on every beat, with a tight window.
preset-standard = standard
    .help = A press on every beat.
preset-relaxed = relaxed
    .help = About a second between presses, and a wide window.
preset-unhurried = unhurried
    .help = About two seconds between presses, and no misses.
preset-untimed = untimed
    .help = Press whenever you like.
values-lower = Lower values
values-higher = Higher values
values-as-now = as now
value-on = on
value-off = off
value-auto = auto
value-step = step
value-direct = direct
value-plain = plain
value-full = full
value-simple = simple
value-yellow = yellow
value-red = red
value-green = green
value-blue = blue
value-pink = pink
value-white = white
unit-count = { $number }
unit-times = { $number }×
unit-percent = { $number }%
unit-ms = { $number } ms
unit-seconds = { $number } s
unit-fps = { $number } fps
setting-window = Window
    .help = How far from a step a press may be and still hit.
setting-min_step_ms = Shortest step
    .help = The least time between steps. The music keeps its tempo.
setting-speed = Speed
    .help = The share of the level's tempo that is played.
setting-auto_walk = Auto-walk
    .help = Carries you through empty rooms.
setting-untimed = Untimed
    .help = A press at any time carries you safely to the next resting place.
setting-offset_ms = Your offset
    .help = How late your presses arrive. Fitting measures it.
setting-bounce_ms = Bounce filter
    .help = A closing this soon after the switch last moved is part of the same press.
setting-acceptance_ms = Acceptance time
    .help = A shorter closing is ignored. A press is still timed from its first contact.
setting-cooldown_ms = Cool-down
    .help = Presses this soon after the last one are ignored.
setting-act_on_release = Act on release
    .help = A press counts when the switch opens.
setting-pause_after_s = Pause after
    .help = Stop pressing for this long to pause. It always lets the pattern ahead play twice.
setting-hold_to_pause_ms = Hold to pause
    .help = Holding the switch for this long pauses. Zero turns it off.
setting-system_keys = System keys
    .help = Control, Alt, Super, media and screen-reader keys count as the switch too.
setting-menus = Menu control
    .help = Auto: a press selects. Step: a press moves on and waiting selects. Direct: arrows, pointer or pad. Two switches: one moves and the other selects.
setting-scan_ms = Scan time
    .help = How long a menu item stays highlighted.
setting-first_item_ms = First item delay
    .help = How much longer the first item of a menu stays.
setting-scan_loops = Loops before rest
    .help = The scan rests after this many loops, until a press. Zero never rests.
setting-music_volume = Music volume
    .help = The beat and the music.
setting-cue_volume = Cue volume
    .help = Enemies, the count-in and the menu scan.
setting-effects_volume = Effects volume
    .help = Answers to a press.
setting-speech = Speech
    .help = Speaks menus, signs and results.
setting-speech_rate = Speech rate
    .help = How fast the voice speaks.
setting-speech_volume = Speech volume
    .help = How loud the voice is.
setting-mono = Mono
    .help = Plays the same sound in both ears.
setting-device_delay_ms = Headphone delay
    .help = A delay that the sound device does not report, as with wireless headphones.
setting-view = View
    .help = Simple is black, with only the hero, the next thing and the marker.
setting-focus_colour = Focus colour
    .help = The one colour of what matters in the simple view.
setting-text_size = Text size
    .help = The size of all text.
setting-marker_size = Marker size
    .help = The size of the marker that travels to each step.
setting-high_contrast = High contrast
    .help = Bright shapes and text on black.
setting-reduced_motion = Reduced motion
    .help = Removes shake, parallax and particles.
setting-fullscreen = Full screen
    .help = Fills the screen.
setting-graphics = Graphics
    .help = Plain is quicker to draw. Auto chooses it where there is no graphics card.
setting-max_fps = Frame cap
    .help = The most frames drawn in a second.
setting-keep_replays = Keep replays
    .help = Keeps each run on this device, for reports and for carrying on an unfinished level.

## Your music

music = Your music
    .hint = Any song of yours becomes a level.
    .text =
        { $browser ->
            [0] Drop a song on the window to add it.
           *[other] To add a song, drop it here or open it from the start page.
        }
music-browse = Browse the music folder
    .hint = The songs in { $place }.
    .title = The music folder
music-finding = Finding your songs
music-none = There are no songs in { $place }.
music-by-artist = By artist
music-by-folder = By folder
music-no-artist = Unknown artist
music-count =
    { $count ->
        [one] { $count } song
       *[other] { $count } songs
    }
music-listening = Making a level of { $name }
music-gone = The song's file has been moved or deleted. Find it in the music folder or drop it on the window, and its stars come back.
music-unreadable = The song's file cannot be read: { $why }.
music-kept =
    { $count ->
        [one] { $name } is now in Your music.
       *[other] { $count } songs are now in Your music.
    }
music-remove = Take it off the list
music-remove-question = Take { $name } off the list?
    .text = Your stars stay, and so does your own file.
    .no = Keep it
    .yes = Take it off
difficulty-easy = Easy
    .hint = Simple enemies, with room between them.
difficulty-medium = Medium
    .hint = More enemies, and some traps.
difficulty-hard = Hard
    .hint = Long patterns, close together.
