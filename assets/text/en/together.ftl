## Play together

together = Play together
    .hint = Two people, with a switch each, on one level.
together-who = Who will play with you?
together-side =
    { $right ->
        [1] { $name } is on the right.
       *[other] { $name } is on the left.
    }
together-claim = { $name }, press your switch
    .taken = { $name } has that one. Press another, or touch the other half of the screen.
    .lapse = Playing together needs two switches, and I did not hear both.
together-lobby = { $left } and { $right }
    .leave = Stop playing together
together-again = You would both lose your places.
together-cheers = { $name } cheers!
together-finished = { $name } has finished. Press to cheer!
together-finale = You did it together!
together-stars = { $name }: { $stars }
together-another = Another level
