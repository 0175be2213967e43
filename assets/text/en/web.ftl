## The browser's start page

page-name = Beatcrawl
page-description = A one-button rhythm dungeon for players with a single switch.
# $options lists a link's level, preset and settings.
page-title-of-link = { $options } – { page-name }
page-loading = Loading…
page-starting = Starting…
page-start = Press your switch to start
page-start-with-screen-reader = Start with my screen reader
page-open = Open a song, level or profile…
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

## The browser's storage

page-storage-full = This browser's storage is full, so your newest replays and levels are not saved yet. Delete replays or levels, or free space on this device. The game keeps trying.
page-storage-refused = This browser is not letting the game save replays and levels. Allow this site to store data, or leave private browsing. The game keeps trying.
