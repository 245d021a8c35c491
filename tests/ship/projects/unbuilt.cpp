#error "Shipping builds only the game."
