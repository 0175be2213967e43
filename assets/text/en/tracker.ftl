## Finding a song's beat

tempo-silent = the song is silent; check that it is the right file
tempo-too-short =
    the song has under { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    } of sound, too little to find a beat in; use a longer piece
