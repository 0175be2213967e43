### All that players and helpers see or hear, in English. The ids of the browser's page start with page-.

## This language. docs/contributors/translating.md says how to add another.

# What its file is named by, such as pl or pt-BR.
language-code = en
# In itself, as the list of languages shows and speaks it.
language-name = English
# Which way it is written: ltr or rtl. Not a word to translate.
language-direction = ltr
# Between the items of a list, with its space.
list-comma = { ", " }
languages-auto = As on this device
# Name your own language here, not English.
voice-lacks-own = This device has no English voice, so the game cannot speak. You can add a voice in the device's settings.
voice-lacks-other = Some words are not spoken: this device has no voice for their language.
# These two are for translators, and are always shown in English. Copy them as they are.
draft-checked = { $file }: mistakes: { $flaws }. Messages not yet translated: { $missing }.
draft-unreadable = { $file } is not UTF-8 text of up to { $mib } MiB. Save it as plain text, in UTF-8.

## Words that many screens use

back = Back
ok = OK
cancel = Cancel
wait = Please wait
# Shows the next part of a long text.
read-on = Read on
    .press = Press to read on
# The scan is the highlight that moves through a menu. Here a press moves it.
scan-step = Press to move on. Wait to select.
# The scan has stopped, since nobody pressed.
scan-resting = Resting. Press to go on.
stars =
    { $all ->
        [one] { $won } of { $all } star
       *[other] { $won } of { $all } stars
    }
# As in golf: finishing in the fewest steps that the level allows.
medal-par = Par
medal-gems = Every gem
medal-perfect = All perfect
medal-unguided = No guide
spoken-medal = Medal: { $medal }
# Said of a result, as in "Score 120".
spoken-figure = { $name } { $value }

## The title and quitting

# The name of the game, which is never translated.
title = Beatcrawl
# A verb: start the next level.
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
# The list of harder levels, which are set in the same zones by night.
levels-night = Night
    .hint = Harder levels, each with a rhythm of its own.
levels-reading = Finding your levels
# $place is a folder, or the message place-browser.
levels-own = Your levels
    .about = Levels in { $place }, and any that you drop on the window.
    .readme = Levels (.ron) and packs (.zip) in this folder appear under Your levels.
levels-endless = Endless
    .hint = Three hearts, relics to choose, and it only gets harder.
# The best score, beside a level in a list.
levels-best = best { $score }
# Beside a level whose file cannot be read.
levels-broken = broken
# $why is in English.
level-refused = This level cannot be opened. For its author: { $why }
# $mark tells apart levels of one name: the name of its file, or a number.
levels-namesake = { $name } ({ $mark })
levels-remove = Remove a level
# Wherever there is a $browser, [0] is for the desktop.
levels-remove-question = Remove { $name }?
    .text =
        { $browser ->
            [0] Your stars stay, and its file is set aside, not destroyed.
           *[other] Your stars stay. To get it back, open its file or link again.
        }
    .no = Keep it
    .yes = Remove it

# A set is several levels that are played in order.
set-kept = The set { $name } is now in Your levels.

## Making a level by playing

make = Make a level
    .hint = Press along to music, and your rhythm becomes enemies.
    .text = Choose the music.
# A rest is a beat with no press.
make-how = Press along in any rhythm that you like, with some rests. When you are done, stop pressing.
make-done = Is that your level?
    .text =
        { $count ->
            [one] Your press will be { $count } enemy.
           *[other] Your presses will be { $count } enemies.
        }
    .yes = Yes, keep it
make-nothing = No press was on the beat
    .text = Each press on the beat becomes an enemy. Press when the marker reaches its target, in time with the music.
make-naming = Choose its name
# Playful names for a level, each with its creature. Keep the creature, and be free with the dance.
make-name-blue = Slime stomp
make-name-bat = Bat boogie
make-name-ghost = Ghost waltz
make-name-crab = Crab shuffle
make-name-star = Star jump
make-name-toadstool = Mushroom march
make-share = Share it
    .hint =
        { $song ->
            [0] Saves a file to give to a friend. It has your name in it.
           *[other] Saves a file to give to a friend. It has your name and the song in it.
        }

## In a level

level-opening = Opening { $name }
level-by = By { $author }
level-start = Press to start
# Watch a recorded run.
level-watch = Press to watch
level-carry-on = Carry on
# A level is a corridor of numbered rooms, each one hop long.
level-room = room { $room }
level-again = Start again
level-again-question = Start again?
    .text = You would lose your place in room { $room }.
    .no = Keep my place
level-leave = Leave the level
# Spoken as the countdown to a pause begins.
level-pausing = Pausing
level-reloaded = Reloaded.
# The bot is the computer, playing by itself. $why is in English.
level-no-bot = The bot cannot play this: { $why }
level-hearts =
    { $left ->
        [one] Last heart
       *[other] { $left } hearts left
    }
# A vault is a room with a wall of bricks, a paddle and a ball. To serve is to launch the ball.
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

# $name is the level that has been finished.
results-cleared = { $name } cleared
results-no-hearts = Out of hearts
results-replay-over = End of the replay
results-solving = Counting your medals
results-stop = Stop pressing to go on.
results-new-best = A new best score with these settings!
results-best = Your best with these settings is { $score }.
# Follows score-preset or score-settings, when the settings were changed during the run.
results-earlier-settings = That is how you played most of it.
results-next = Next level
results-play = Play again
results-watch = Watch again
results-practise = Practise
    .hint = The stretch that hurt most. It changes none of your stars or scores.
# The name of that stretch, played as a short level.
results-practice = Practice
results-suggestion = See a suggestion

## Help

help = Help
topic-playing = How to play
    .text = Press on the beat to hop one room. Enemies raise and lower their shields in a pattern. Strike when the shield is down. Waiting takes a few points, but never a star, and nobody dies.
# A spring is a springboard. A step is a moment of the music at which a press counts, and on an
# open step the thing is safe or ready.
topic-hazards = Traps, gems and springs
    .text = A trap hurts if you are on it when it fires, so plan your run across. Enter a gem or a spring on one of its open steps to take it.
topic-guide = The guide
    .text = The guide is the big dot and the chime. When it lets go, go by the patterns: enemies, traps, gems and springs show and sing their open steps. Settings, Timing, Guide can keep it on.
topic-memory = Calls, dark and hush
    .text = Some enemies sing a call. When the shield drops, play it back. Before the dark, learn the patterns, and then keep them in your head. In a hush the music stops, so keep the beat yourself.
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
# Each of these names a sound. A hop is a move to the next room, a strike hits an enemy, and a
# bounce is off its shield.
sound-opening = Press on the next step
sound-shut = Wait
sound-path = The way is free
sound-facing = Something is in the way
sound-open-trap = A trap is safe
sound-open-gem = A gem shines
sound-open-spring = A spring is ready
sound-dark-ahead = Dark ahead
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

# Fitting measures how the player presses and suggests settings, as one fits a shoe.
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
# One item of a list. $old and $new are values, such as "2 s" or "on".
proposal-change = { $setting } from { $old } to { $new }
# The switch is the one button of assistive technology. $name is a key or button, and $fate is
# .waiting, .counted or .ignored.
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
# The name of a profile that has been given none.
profile-first-name = Player
# Names for profiles, with commas between. Short, and unlike each other when spoken.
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
# $name and $other are names of profiles.
restore-renamed = Restored as { $name }. The { $other } that was here is unchanged.
restore-same = { $name } is here already, with the same settings.
# $changes is a list of proposal-change.
restore-question = Restore the settings of { $name }?
    .text = They have changed since this copy was made. Restoring changes { $changes }. Stars stay.
    .no = Keep them as they are
    .yes = Restore them

## Replays, reports and files

# A run is one play of a level, and a replay is its recording. $name is the player.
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
# This and the next are each a $place.
place-browser = this browser
place-downloads = { $name }, in your downloads
# $why is one of the next three, or is in English.
save-failed = The game cannot save in { $place }: { $why }.
save-no-room = there is no room left
save-blocked = a file is where a folder should be
save-forbidden = it is not allowed to write there
# $error is the whole of save-failed.
save-later = { $error } You can play on, and it will keep trying.
save-caught-up = Everything is saved now.
arrival-kept = { $name } is now in Your levels.
arrival-revised = { $name } has taken the place of its earlier version in Your levels.
arrival-refused = { $file } cannot be opened: { $why }
# A $why of arrival-refused.
file-newer = it is from a newer Beatcrawl (format { $version }); update the game to open it
arrival-bad-bookmark = The profile in this link is cut short or damaged.
# The five names are typed in links, so they stay in English.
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
# Why a setting in a link or a profile is refused. Names and values stay as they are typed.
settings-no-value = `{ $name }` has no value; write NAME=VALUE
settings-unknown = there is no setting `{ $name }`; the nearest is `{ $nearest }`
settings-bad-value = `{ $name }` cannot be `{ $value }`; it takes { $allowed }
# Each is an $allowed of the message above. The words true and false are typed, so they stay.
settings-takes-toggle = true or false
settings-takes-number = { $least } to { $most }
settings-takes-whole = a whole number, { $least } to { $most }
trial-question = Does this work for you?
    .text = Unless you keep it, the old setting comes back by itself.
    .no = Undo
    .yes = Keep it
    .lapse = The old setting is back.
trial-countdown = Going back in { $seconds } s
# A ready-made set of timing settings.
presets = Preset
    .hint = How quick and exact your presses need to be.
    .own = your own
    .keep = Keep my own
# These names also go into score-preset. A list gives them a capital.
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
# Marks the value that a setting has at present.
values-as-now = as now
# Values of settings, shown beside the name of any setting. A list gives them a capital.
value-on = on
value-off = off
value-auto = auto
# Step scanning, in which a press moves the highlight.
value-step = step
value-direct = direct
# Of Graphics.
value-plain = plain
# Of Graphics, View and Guide alike.
value-full = full
value-simple = simple
value-fading = fading
value-yellow = yellow
value-red = red
value-green = green
value-blue = blue
value-pink = pink
value-white = white
unit-count = { $number }
# A factor, as in 1.5×.
unit-times = { $number }×
unit-percent = { $number }%
unit-ms = { $number } ms
unit-seconds = { $number } s
# Frames a second.
unit-fps = { $number } fps
# A span of time around each step, not a window on the screen.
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
setting-guide = Guide
    .help = Full: the lane and the chime say when to press. Fading: only for the first of each kind, and when you slip or wait. Off: go by the patterns.
# A steady delay that the game allows for.
setting-offset_ms = Your offset
    .help = How late your presses arrive. Fitting measures it.
# Contact bounce, or debounce. A closing is any contact of the switch, whether or not it counts.
setting-bounce_ms = Bounce filter
    .help = A closing this soon after the switch last moved is part of the same press.
# Communication aids also call this hold time.
setting-acceptance_ms = Acceptance time
    .help = A shorter closing is ignored. A press is still timed from its first contact.
# Communication aids also call this post-acceptance time.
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
setting-language = Language
    .help = The language of the words and the voice. Auto follows the device.
setting-music_volume = Music volume
    .help = The beat and the music.
# Cues are the sounds that say when to press.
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
# The marker is the big dot that travels to the ring.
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

# A command: watch the computer show how it is done.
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
idea-alone = Without the guide
    .words = No dot and no chime? Press when it sings and its shield is down.
idea-calls = Call and answer
    .words = First it sings. Then press the same rhythm.
idea-dark = In the dark
    .words = Learn the pattern in the light. It goes on in the dark.
idea-hush = When the music stops
    .words = The beat goes on. Keep it in your head.
idea-offbeats = Between the beats
    .words = Some steps fall between the beats.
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
# One item of the list $settings above, such as "Speed 75%".
score-setting = { $setting } { $value }

## The first launch

welcome = Welcome! Where shall we start?
    .text = Any key, button or touch is your switch. Press it when the answer that fits the player is lit.
# Each answer describes the player, to a helper.
welcome-menus = Can choose from a menu
    .hint = Levels that wait for you, with no timing.
welcome-rhythm = Ready for rhythm
    .hint = Three presses to fit the game to you, and then a short level.
welcome-direct = Use arrows, pointer or pad
    .hint = For players who need no scanning.
welcome-new = New to a switch
    .hint = First steps: a press makes music. Nothing can go wrong.

## The activities

# Simple activities for someone who has never used a switch.
first-steps = First steps
    .hint = For someone who is new to a switch.
activity-music = Make music
    .hint = My switch does something.
    .start = Press for music.
activity-build = Build the band
    .hint = Again, and more.
    .start = Press to break the wall.
activity-wait = Wait for it
    .hint = Now, not yet.
    .start = Wait. Press when someone comes.
activity-choose = Choose
    .hint = This one, not that.
    .start = Choose your music.
# Each names a picture that can be chosen.
activity-piece-cellar = Blue slime
activity-piece-grotto = Pink mushroom
activity-piece-forge = Orange flame
activity-piece-belfry = Green ghost
activity-piece-throne = Gold crown
activity-blank = Nothing
activity-prompt = Press when you are ready.
activity-more = More?
activity-again = Again
activity-else = Something else
activity-no-song = { $name } cannot be played, so here is our music. { $why }

## A sitting

# A session of activities that a helper has planned.
sitting = Sitting
    .hint = What a helper has lined up, one after another.
sitting-next = Next: { $name }
sitting-over = All done!
sitting-level-gone = This level is no longer here.
# The list of those activities.
lineup = Line-up of a sitting
    .text =
        { $count ->
            [0] Nothing is lined up yet.
           *[other] In this order: { $names }.
        }
lineup-add = Add
lineup-remove = Take out { $name }

## For helpers

# A helper is a parent, teacher or therapist.
helpers = For helpers
    .hint = The player's own song and picture, the length of a reward, and the lock.
favourite-song = Song
    .text = Any song in Your music can be the reward.
    .none = Our music
# In .own, the picture is the player's own.
picture = Picture
    .own = Their own
    .hint =
        { $browser ->
            [0] Drop a PNG or JPEG picture on this window.
           *[other] Drop a PNG or JPEG picture on this page, or open one.
        }
picture-unreadable = This picture cannot be read. Save it as a PNG or JPEG file. ({ $why })
picture-question = Use this picture in First steps?
    .text = It will be the reward for { $name }. A copy is kept on this device.
    .no = No
    .yes = Use it
picture-remove = Stop using this picture?
    .text = Our copy is deleted. Your own file is not touched.
    .no = Keep it
    .yes = Delete it
lock-check = To turn the lock on, show that you can get out of it. Press Escape now, or hold two opposite corners of the screen for two seconds.
    .no = Leave it off
    .done = The lock is on. Leave an activity in the same way.
lock-untried = The helper lock is on. To leave, press Escape, hold two opposite corners of the screen, or press nothing for { $minutes } minutes.
    .lifted = The helper lock is off, since nobody has shown that they can leave it here.
settings-group-firststeps = First steps
setting-reward_s = Reward time
    .help = How long the music of an activity plays. It ends on the nearest beat.
setting-choices = Pictures to choose from
    .help = How many pictures Choose offers.
setting-blank_choice = Blank picture
    .help = Makes one picture in Choose blank and silent, to show whether a choice is meant.
setting-sitting_min = Sitting time
    .help = The minutes that a sitting's line-up shares.
setting-opens_with = Opens with
    .help = Where this profile starts.
setting-helper_lock = Helper lock
    .help = An activity goes on with no menu. Only Escape, or a hold in two opposite corners, leaves it.
unit-minutes = { $number } min
# Values of Opens with.
value-menus = the menus
value-music = { activity-music }
value-build = { activity-build }
value-wait = { activity-wait }
value-choose = { activity-choose }
value-sitting = a sitting

## The report

report-section-activities = First steps
report-activities = Each row is a sitting. Time to press is the middle time from the end of a reward, or from the creature's coming, to the next press. Someone who pressed at random would make about the share by chance of their presses during a reward or a wait.
report-choices = Choices made
report-column-lasted = Minutes
report-column-a-minute = Presses a minute
report-column-answer = Time to press
report-column-idle = Presses during a reward or wait
report-column-chance = By chance
report-column-prompts = Prompts
report-column-chosen = Choice
report-column-chosen-times = Times
report-column-lit-first = Of those, when it was lit first
# A rung is the next activity, as on a ladder.
report-stay = { $activity }: the figures do not yet point to the next rung. That takes the signs in { $sittings } sittings running; what you see of the player may tell you more.
report-rung-music = { activity-music }: in the last { $sittings } sittings, presses came soon after the music stopped and seldom while it played. That is the usual sign that the link is understood, though not proof. Try { activity-build }.
report-rung-build = { activity-build }: in the last { $sittings } sittings, presses came soon after each part ended, with few prompts. Try { activity-wait }.
report-rung-wait = { activity-wait }: in the last { $sittings } sittings, presses came soon after the creature, and far less often than by chance at other times. Try { activity-choose }.
report-rung-choose = { activity-choose }: in the last { $sittings } sittings, the blank was chosen far less often than by chance, so the choices look meant. Try levels with the Untimed preset.

## Play together

together = Play together
    .hint = Two people, with a switch each, on one level.
together-who = Who will play with you?
# Sides of the screen, which are the same in a language that runs right to left.
together-side =
    { $right ->
        [1] { $name } is on the right.
       *[other] { $name } is on the left.
    }
together-claim = { $name }, press your switch
    .taken = { $name } has that one. Press another, or touch the other half of the screen.
    .lapse = Playing together needs two switches, and I did not hear both.
# The two players' names.
together-lobby = { $left } and { $right }
    .leave = Stop playing together
together-again = You would both lose your places.
together-cheers = { $name } cheers!
together-finished = { $name } has finished. Press to cheer!
together-finale = You did it together!
together-stars = { $name }: { $stars }
together-another = Another level
together-figures = Numbers for { $name }
together-settings = Whose settings?
    .text = A change of speed, pace or window starts the level again for both.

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
# Under a number: hits in a row.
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
# A chain is a row of strikes that must all land.
banner-chain-broken = chain broken
banner-ball-lost = ball lost
banner-vault = vault +{ $points }
banner-gem = gem +{ $points }
# Why a press did nothing.
banner-counting-in = counting in
banner-window-used = step already used
banner-stunned = stunned
banner-carried = being carried
# The sound device fell behind, so the miss does not count.
banner-excused = the sound slipped
banner-answer-missed = wait for the next call
# Whose turn it is, with an enemy that sings a call.
call-theirs = Listen
call-yours = Your turn
# Over the patterns of a dark stretch, before it is entered.
dark-remember = Remember

## Keys and buttons, as the switch test names them

# A key of the keyboard. Name the others as your keyboards and their users do.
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
# Of the mouse.
control-left-button = Left button
control-right-button = Right button
control-middle-button = Middle button
control-other-button = Mouse button
control-touch = Touch
# Of a game controller.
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

## The lane

# Too early and too late, at the two ends of the lane along which the marker travels.
lane-soon = soon
lane-late = late

## Rooms

# By a spring whose landing is out of view.
room-spring-leap = +{ $rooms }

## Power-ups in a vault

power-wide = Wide paddle
power-slow = Slow ball
power-multi = Multi-ball

## Calendars

calendar-level = Your week
    .description = Each brick is an event. Break them all!
calendar-untitled = No title
# $weekday is 1 for Monday. $day is the day of the month. Keep it short.
calendar-day =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { $day }
calendar-when = { $day }, { $time }
decline = Decline meetings
    .hint = Save replies to the meetings that you broke.
decline-owner = Which address is yours?
decline-question = Decline these meetings?
    .text = The game saves a reply to each, for you to send. It sends nothing.
    .no = No, keep them
    .yes =
        { $count ->
            [one] Yes, save the reply
           *[other] Yes, save { $count } replies
        }
decline-meeting = { $when }: { $title }, from { $organiser }
decline-pick = Choose which
    .meeting = { $when }: { $title }
    .declined = Decline
    .kept = Keep
decline-saved = Saved in { $place }. Send each file to the organiser whom it is named for.

## Headlines

feed-level = The news
    .description = Catch the ball to hear a headline. Then press to send it up again.
# The headlines that have been read out.
feed-read = Headlines read
    .save = Save the list

## Why a calendar or a news feed cannot be played. Each gives the cause, a semicolon, and the mend.

world-too-large = it is larger than { $mib } MiB; export less of it
calendar-not-text = it is not UTF-8 text; export the calendar again
calendar-damaged = it is not a whole calendar; export it again as an .ics file
calendar-no-events = it has no events; export another calendar
calendar-unknown-zone = its time zone "{ $zone }" is unknown; export the calendar again
calendar-crowded = it has too many events for one wall; export a smaller calendar
feed-damaged = it is not a whole RSS or Atom feed; download the feed again
feed-no-headlines = it has no headlines; try another feed

## The secret

secret = You found the secret!
secret-smash = Smash the name
secret-firework = Firework

## The level that Endless makes

level-endless = Endless
    .description = Three hearts. How far can you go?
levels-random = Random dungeon
    .hint = New rooms every time.
level-daily = Daily dungeon
    .description = Endless, with the same rooms for everyone today.
level-first-endless = Original Endless
    .description = Three hearts and no relics.
score-crawl = Your score is the room that you reached, { $room }, and { $points } for gems, streaks and relics.
gauge-score = Score { $score }

## Relics, which the player chooses at Endless's shrines. A description is spoken in three seconds.

relics = Relics
    .hint = What each one does, and how it sounds.
relics-count =
    { $count ->
        [one] { $count } relic
       *[other] { $count } relics
    }
# A .full is for a player who holds all that they can. $relic is their oldest.
shrine-reached = Choose a relic
    .full = Choose a relic to replace { $relic }
shrine-press = Press while the relic that you want is lit.
    .full = Press while the relic that you want is lit. It replaces { $relic }.
shrine-lit = { $relic }. { $description }
shrine-taken = Taken: { $relic }
relic-shield = Shield
    .description = Blocks a hit, then recharges as you go.
relic-chalice = Chalice
    .description = Gems bring back lost hearts.
relic-fang = Fang
    .description = Long streaks bring back lost hearts.
relic-phoenix = Phoenix
    .description = Once, you rise again with your hearts full.
relic-boots = Boots
    .description = Longer hops that score, but a narrower window.
relic-feather = Feather
    .description = A wider window, and streaks score more.
relic-hammer = Hammer
    .description = Armour and bosses take fewer strikes, and score.
relic-key = Key
    .description = Enemies stay open a step longer.
relic-bomb = Bomb
    .description = Some strikes blow up the next enemy, and score.
relic-wand = Wand
    .description = Traps turn into gems.
relic-magnet = Magnet
    .description = Take gems on any step, and for more points.
relic-fork = Tuning fork
    .description = Beat enemies with perfect strikes to score.
relic-crown = Crown
    .description = Far more points, but one heart fewer.
relic-lantern = Lantern
    .description = Dark and hush hide nothing, and they score.

## Levels made from songs

chart-untitled = A song
chart-our-pulse = This music has no clear beat, so a pulse of ours plays over it. Press with the pulse.
chart-no-beats = This song's beats are too uneven to play to; try another song

## Gates

gate-wait = wait for the gate
# A gate opens at a moment of the music. A player who is behind is flown to it.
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

## Why a file cannot be played as a song. Each gives the cause, a semicolon, and the mend.

song-unknown-format = this is damaged, or not a kind of song that the game plays; copy it again, or use AAC, ALAC, Opus, Ogg Vorbis, MP3, WAV or FLAC
song-unknown-encoding = the sound in this file is stored in a way that the game cannot play; save it as MP3 or FLAC
song-protected = the song is copy-protected, so only its shop's own player can play it; use a copy with no protection, such as one from a CD
song-channels = the song has { $count } channels; save it as mono or stereo
song-too-long = the song is longer than the limit of { $minutes } minutes; choose a shorter one, or cut it
song-empty = the song has no sound in it; copy or save it again
song-ends-before-first-beat = the song ends at { $ms } ms, before its first beat; lower `first_beat_ms`
song-damaged = the song is damaged or cut short; copy or save it again

## Finding a song's beat

tempo-silent = the song is silent; check that it is the right file
tempo-too-short =
    the song has under { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    } of sound, too little to find a beat in; use a longer piece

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
# Steps of the music that the run took.
summary-steps = Steps
# Presses that were in time.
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
suggested-pace = These steps were very quick. Slower ones may help.
suggested-room =
    { $presses ->
        [one] { $misses } of { $presses } press missed. The game can give you more room.
       *[other] { $misses } of { $presses } presses missed. The game can give you more room.
    }

## The page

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

# A number with its sign. Wherever the report has a $time, it comes with its unit.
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
# From one date, time or number to another.
report-range = { $from } to { $to }
report-unknown = not known
# Put the parts in your language's order.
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

# A closing is any contact of the switch, whether or not it counted as a press.
report-column-closings = Closings
report-column-damage = Damage
report-column-default = Default
# How much later the presses came at the end of a session than at its start.
report-column-drift = Drift
report-column-effect = What it does
report-column-ended = Ended
report-column-error = Error
report-column-excused = Misses excused
report-column-habits = Also seen
report-column-hits = Hits
# What is in the room.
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
# How much the timing varies.
report-column-spread = Spread
# How the time of each press was read.
report-column-stamping = How presses were stamped
report-column-time = Time
report-column-timed = Timed presses
report-column-verdict = Verdict
report-column-version = Game version
report-column-when = When
report-column-why = Why
report-column-window = Window

## In short

# These sentences are about the player, and have no subject.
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
    .early = early
    .axis = timing error, ms
    .late = late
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
# The legend of a plot.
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
report-reason-answer-already-missed = answer already missed
    .meaning = It was a right step of the answer to a call, but an earlier one had been missed.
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
report-reason-no-relic-lit = no relic lit
    .meaning = At a shrine, it came before the first relic was lit.

## Rooms that hurt

report-rooms = Rooms with damage or misses
    .worst = The worst { $shown } of { $all } rooms
    .none = No room caused damage or a miss.
    .unknown = These logs do not say where each press was made.
    .causes = Damage comes from a raised shield or a trap. A miss counts against the room that the player was trying to enter.
    .of-logs = A log shows bounces off shields, but not damage from traps.
    .room = { $title }, room{ "\u00A0" }{ $room }
report-holds-enemy = enemy “{ $name }”
report-holds-caller = enemy “{ $name }”, whose call must be played back
report-holds-in-dark = { $what }, in the dark
report-holds-in-hush = { $what }, with no music
report-holds-trap = trap
report-holds-gem = gem
report-holds-spring = spring
report-holds-sign = sign
report-holds-vault = vault
report-holds-gate = gate
report-holds-shrine = shrine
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
# A ball that was hit back.
report-verdict-return = return
report-verdict-ignored = ignored
report-why =
    .untimed = untimed
    .shielded = inside the window, but the shield was up
    .inside = inside the window
    .outside = outside the window

## The browser's start page

page-name = Beatcrawl
page-description = A one-button rhythm dungeon for players with a single switch.
# $options lists a link's level, preset and settings.
page-title-of-link = { $options } – { page-name }
page-loading = Loading…
page-starting = Starting…
page-start = Press your switch to start
page-start-with-screen-reader = Start with my screen reader
# Only a screen reader says this, at the start button.
page-screen-reader-hint = To hear the game through your screen reader, move to the next button.
page-open = Open a song, level or profile…
page-authors = Make levels…
# A link to the page on which levels are written.
page-workshop = Open the workshop
page-keys = Any key is your switch, even Tab. Shift+Tab leaves the game.
page-ready-to-open = Ready to open { $files }.
page-downloading = { $file } is still downloading, and opens when it is here.

## What keeps the game from running in a browser

page-try-again = Press your switch to try again
page-needs-javascript = The game needs JavaScript, which is turned off in this browser.
page-needs-newer-browser = This browser is too old for the game. Update it, or try another.
page-needs-https = The game needs an address that starts with https, or browsers give it no sound.
page-needs-webgl = The game needs WebGL2, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another browser.
page-not-downloaded = The game could not be downloaded. Check the network.
# $cause is in the browser's own words.
page-not-loaded = The game could not be loaded. If this happens again, try another browser. This one says: { $cause }
page-stopped = The game has stopped. Finished levels and settings are saved.

## Files that the page cannot open

page-file-too-large = { $file } cannot be opened: it is larger than { $mib } MiB. Use a shorter song, or save the song as MP3 or Ogg.
page-file-one-too-many = { $file } was not opened: with the other files it is more than { $mib } MiB. Open it by itself.
page-file-unreadable = { $file } cannot be read. If it is a folder, open the files in it. If not, copy it to this device and open the copy.
page-link-elsewhere = { $file } cannot be opened: a level must be on the same site as the game. Download it, and drop it on the game.
page-link-refused = { $file } cannot be opened: the site answered with error { $status }. Check the link, or ask for a new one.
page-link-unreachable = { $file } could not be downloaded. Check the network and load the page again. If you have opened it before, it is in Your levels.
page-feed-unreachable = This page cannot fetch { $address }. Download the feed, and open its file.

## The browser's storage

page-storage-full = This browser's storage is full, so your newest replays and levels are not saved yet. Delete replays or levels, or free space on this device. The game keeps trying.
page-storage-refused = This browser is not letting the game save replays and levels. Allow this site to store data, or leave private browsing. The game keeps trying.

## Long lists

# A group of a long list, by its first and last names.
list-range = { $first } to { $last }
list-half-done = half done
levels-count =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
levels-challenges = Challenges
    .hint = Endless, the last boss and the classic level.

## Two switches

value-two_switch = two switches
scan-two-switches = One switch moves. The other selects.
teaching = Teach two switches
    .hint = For two players, or two-switch menus, when your switches are not the usual ones.
    .first = Press the first switch. In menus, it moves.
    .second = Now press the second switch. In menus, it selects.
    .same = That is the first switch. Press the other one.
    .lapse = Your switches are as they were.
teaching-menus = Use my own two switches
    .hint = Press the one that is to move, and then the one that is to select.
teaching-question = Do they work?
    .text = Move with the first switch, and select with the second.
    .no = Undo
    .yes = Keep them

## Hiding items

# Which items of the menus the player sees.
hiding = Choose what is shown
    .hint = For helpers: leave only the items that this player needs.
    .text = The first menu always keeps a way back to all of them.
    .title = The first menu
    .shown = shown
    .hidden = hidden
hiding-all = Hide everything
    .done = Everything is hidden. Now choose what to show.
hiding-none = Show everything
    .done = Everything is shown.
title-helpers = For helpers
title-helpers-question = Open the whole menu?
    .text = It has the items that are hidden.
    .no = No
    .yes = Yes

## Faces

profiles-face = Change my picture
