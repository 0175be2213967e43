## Power-ups in a vault

power-wide = Wide paddle
power-slow = Slow ball
power-multi = Multi-ball

## The level that Endless makes

level-endless = Endless
    .description = Three hearts. How far can you go?
