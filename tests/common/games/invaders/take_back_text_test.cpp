#include "common/games/invaders/text/take_back_text.hpp"

#include <gmock/gmock.h>

#include "common/games/invaders/cards/load.hpp"

namespace invaders {
namespace {

using enum SeenEvent::Kind;
using enum Side;
using testing::HasSubstr;

class TakeBackWarning : public testing::Test {
 protected:
  SeenEvent event(SeenEvent::Kind kind, Side side, std::string_view label) const {
    for (const CardId id : (*set_).ids()) {
      if ((*set_)[id].label == label) return {.kind = kind, .side = side, .card = id};
    }
    throw std::invalid_argument(std::string(label));
  }
  std::string to_mankind(const std::vector<SeenEvent>& undone) const {
    return take_back_warning(*set_, Invader, undone);
  }

 private:
  SharedCardSet set_ = bundled_card_set();
};

TEST_F(TakeBackWarning, SaysSoIfNothingWasSeen) {
  EXPECT_EQ(
      to_mankind({event(Played, Invader, "Kraken"), event(Discarded, Invader, "Squid Lander")}),
      "It undoes playing Kraken, and all that followed. They have seen no hidden card since.");
  EXPECT_THAT(to_mankind({}), HasSubstr("their last move"));
}

TEST_F(TakeBackWarning, NamesEveryKindOfSecretThatCameOut) {
  EXPECT_EQ(to_mankind({{.kind = PlotActionTaken, .side = Invader},
                        {.kind = Drew, .side = Invader},
                        {.kind = Drew, .side = Invader},
                        event(Played, Mankind, "EMP Burst"),
                        event(Discarded, Mankind, "New York"),
                        event(Drained, Invader, "Squid Lander"),
                        event(Drained, Mankind, "Codebreakers"),
                        event(HeroRevealed, Mankind, "Sniper"),
                        event(Drew, Mankind, "Forlorn Hope")}),
            "It undoes the plot action, and all that followed. They have seen: 2 cards that they "
            "drew; EMP Burst and New York from your hand; Squid Lander on top of their deck; "
            "Codebreakers "
            "on top of your deck; Sniper as the next hero. You would put back 1 drawn card.");
}

TEST_F(TakeBackWarning, ALongListIsCounted) {
  EXPECT_THAT(to_mankind(std::vector(9, event(Drained, Invader, "Kraken"))),
              HasSubstr(": Kraken, Kraken, Kraken, Kraken, Kraken and 4 more on top"));
}

}  // namespace
}  // namespace invaders
