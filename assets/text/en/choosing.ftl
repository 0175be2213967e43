## Long lists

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
