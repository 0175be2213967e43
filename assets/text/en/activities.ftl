## The first launch

welcome = Welcome! Where shall we start?
    .text = Any key, button or touch is your switch. Press it when the answer that fits the player is lit.
welcome-menus = Can choose from a menu
    .hint = Levels that wait for you, with no timing.
welcome-rhythm = Ready for rhythm
    .hint = Three presses to fit the game to you, and then a short level.
welcome-direct = Use arrows, pointer or pad
    .hint = For players who need no scanning.
welcome-new = New to a switch
    .hint = First steps: a press makes music. Nothing can go wrong.

## The activities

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

sitting = Sitting
    .hint = What a helper has lined up, one after another.
sitting-next = Next: { $name }
sitting-over = All done!
sitting-level-gone = This level is no longer here.
lineup = Line-up of a sitting
    .text =
        { $count ->
            [0] Nothing is lined up yet.
           *[other] In this order: { $names }.
        }
lineup-add = Add
lineup-remove = Take out { $name }

## For helpers

helpers = For helpers
    .hint = The player's own song and picture, the length of a reward, and the lock.
favourite-song = Song
    .text = Any song in Your music can be the reward.
    .none = Our music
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
report-stay = { $activity }: the figures do not yet point to the next rung. That takes the signs in { $sittings } sittings running; what you see of the player may tell you more.
report-rung-music = { activity-music }: in the last { $sittings } sittings, presses came soon after the music stopped and seldom while it played. That is the usual sign that the link is understood, though not proof. Try { activity-build }.
report-rung-build = { activity-build }: in the last { $sittings } sittings, presses came soon after each part ended, with few prompts. Try { activity-wait }.
report-rung-wait = { activity-wait }: in the last { $sittings } sittings, presses came soon after the creature, and far less often than by chance at other times. Try { activity-choose }.
report-rung-choose = { activity-choose }: in the last { $sittings } sittings, the blank was chosen far less often than by chance, so the choices look meant. Try levels with the Untimed preset.
