## The first launch

welcome = Welcome! Where shall we start?
    .text = Any key, button or touch is your switch. Press it when the answer that fits the player is lit.
welcome-menus = Can choose from a menu
    .hint = Levels that wait for you, with no timing.
welcome-rhythm = Ready for rhythm
    .hint = The first level, in time to the music.
welcome-direct = Use arrows, pointer or pad
    .hint = For players who need no scanning.
