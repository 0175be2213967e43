## The lane

lane-soon = soon
lane-late = late

## Rooms

# By a spring whose landing is out of view.
room-spring-leap = +{ $rooms }
