#include "tennis/tennis.hpp"

namespace tennis {

// Like a player, it recovers to the middle between returns, so a very fast ball beats it.
void Game::bot(tama::Controller& hands) const {
    const bool coming = ball.velocity.y > 0;
    const auto ahead = static_cast<float>(ball.at.x + 3 * ball.velocity.x);
    const float gap = (coming ? ahead : court.center().x) - bar.x;
    if (tama::abs(gap) > Bar::speed) hands.steer({gap, 0});
}

} // namespace tennis
