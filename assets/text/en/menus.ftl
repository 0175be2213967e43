## Medals

medal-par = Par
medal-gems = Every gem
medal-perfect = All perfect
