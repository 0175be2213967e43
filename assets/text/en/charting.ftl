## Levels made from songs

chart-untitled = A song
chart-our-pulse = This music has no clear beat, so a pulse of ours plays over it. Press with the pulse.
chart-no-beats = This song's beats are too uneven to play to; try another song
